// Two real programs and a real relay.
#include "tests/games/common/live/players.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/relay/real_relay.hpp"

namespace madang::live {
namespace {

using testing::run_madang;

struct TwoConsoles {
    ChildProcess start(const std::string& who, std::vector<std::string> words) {
        words.insert(words.end(), {"--console", "--data-dir", folder.path(who)});
        return ChildProcess::start(testing::madang_launch(std::move(words))).value();
    }

    ChildProcess host(std::vector<std::string> words) {
        words.insert(words.begin(), {"live", "--relay", relay.address()});
        ChildProcess program = start("host", std::move(words));
        link = line_of(program);
        return program;
    }

    static std::string line_of(ChildProcess& program) {
        return program.read_line(deadline_in(60s)).value_or("(nothing)");
    }

    static std::string rest_of(ChildProcess& program) {
        const ProcessResult result = program.finish(deadline_in(60s)).value();
        CHECK(result.status == 0);
        return result.output;
    }

    testing::RealRelay relay;
    testing::TempFolder folder;
    std::string link;
};

}  // namespace

TEST_CASE_METHOD(TwoConsoles,
                 "chess takes a move a line, and prints the other side's and the result") {
    ChildProcess white = host({"chess"});
    CHECK_THAT(link, StartsWith("madang:#room=l") || StartsWith("https://"));
    white.write("e5\ne4\nBc4\nQh5\nh5f7\n");
    ChildProcess black = start("guest", {"open", link});
    black.write("e5\nNc6\nNf6\n");
    CHECK_THAT(rest_of(black), StartsWith("e4\nBc4\nQh5\nQxf7#\n") && EndsWith("\n1-0\n"));
    CHECK_THAT(rest_of(white), StartsWith("e5\nNc6\nNf6\n") && EndsWith("\n1-0\n"));
    CHECK_THAT(run_madang({"export", "-", "--data-dir", folder.path("guest")}).output,
               ContainsSubstring(R"("mode":"live")") && ContainsSubstring("h5f7"));

    const auto late = run_madang({"open", link, "--console"});
    CHECK(late.status == 1);
    CHECK_THAT(late.errors, ContainsSubstring("two players already"));
}

TEST_CASE_METHOD(TwoConsoles, "a host's other computer does not take the friend's seat") {
    ChildProcess white = host({"chess"});
    const std::string games = run_madang({"export", "-", "--data-dir", folder.path("host")}).output;
    REQUIRE(run_madang({"import", "-", "--data-dir", folder.path("other")}, games).status == 0);
    white.write("e4\n");
    // The link is printed before its invitation is posted.
    Device onlooker(platform::start_http);
    onlooker.visit(net::read_room_link(link).value());
    REQUIRE(testing::pass_messages_until({&*onlooker.rooms},
                                         [&] { return !onlooker.table->script().game.empty(); }));
    const auto own = run_madang({"open", link, "--console", "--data-dir", folder.path("other")});
    CHECK_THAT(own.errors, ContainsSubstring("your own invitation"));
    ChildProcess black = start("guest", {"open", link});
    CHECK(line_of(black) == "e4");
}

TEST_CASE_METHOD(TwoConsoles, "a game goes on after a player and the relay have been killed") {
    ChildProcess white = host({"chess", "--clock", "10+5"});
    ChildProcess black = start("guest", {"open", link});
    white.write("d4\n");
    REQUIRE(line_of(black) == "d4");
    white.send(Signal::Kill);
    relay.kill();
    black.write("d5\n");
    relay.start(true);
    white = start("host", {"open", link});
    CHECK(line_of(white) == "d5");
    white.write("resign\n");
    CHECK_THAT(rest_of(white), EndsWith("\n0-1\n"));
    CHECK_THAT(rest_of(black), EndsWith("\n0-1\n"));
}

TEST_CASE_METHOD(TwoConsoles, "the other games are played to their end on the console") {
    const auto [game, hosts, guests, told] =
        GENERATE(table<const char*, const char*, const char*, const char*>(
            {{"baseball", "123\n457\n456\n", "456\n789\n321\n", "You: 456 3 strikes\n"},
             {"mukjjippa", "rock\nP\n", "가위\n보\n",
              "You: paper. Friend: paper. Your match.\n"}}));
    ChildProcess first = host({game});
    first.write(hosts);
    ChildProcess second = start("guest", {"open", link});
    second.write(guests);
    CHECK_THAT(rest_of(first), ContainsSubstring(told) && EndsWith("You win!\n"));
    CHECK_THAT(rest_of(second), EndsWith("Your friend wins.\n"));
}

TEST_CASE_METHOD(TwoConsoles, "in a race the console shows only the friend's colours") {
    ChildProcess first = host({"wordle"});
    first.write("crane\ncrane\ncrane\ncrane\ncrane\ncrane\n");
    ChildProcess second = start("guest", {"open", link});
    second.write("speed\nspeed\nspeed\nspeed\nspeed\nspeed\n");
    CHECK_THAT(rest_of(second), ContainsSubstring("Friend: ") && ContainsSubstring("The word was"));
    CHECK_THAT(rest_of(first), ContainsSubstring("The word was"));
}

TEST_CASE("without a safe relay or sound terms nothing is opened") {
    const auto unnamed = run_madang({"live", "chess", "--console"});
    CHECK(unnamed.status == 1);
    CHECK_THAT(unnamed.errors, ContainsSubstring("--relay") && ContainsSubstring("250"));
    CHECK(run_madang({"live", "chess", "--console", "--relay", "http://relay.invalid"}).status ==
          2);
    CHECK(run_madang({"live", "baseball", "--console", "--digits", "5"}).status == 2);
    CHECK(run_madang({"live"}).status == 2);
    const std::string link = net::RoomLink{'l', "0123456789abcdef", "https://relay.invalid"}.text();
    CHECK_THAT(run_madang({"open", link.substr(0, link.size() - 4), "--console"}).errors,
               ContainsSubstring("cut short"));
}

}  // namespace madang::live
