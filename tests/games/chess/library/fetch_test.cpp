#include "games/chess/library/fetcher.hpp"
#include "tests/games/chess/library/stand_in.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/program.hpp"

namespace madang::chess {
namespace {

struct FetchDesk {
    // Time passes only while no request is open, which is when the wait is under the silence.
    std::string finish(const std::function<bool()>& enough = [] { return false; }) {
        for (const Instant limit = steady_now() + 60s; steady_now() < limit && !enough();) {
            const auto wait = fetcher.update(Language::English);
            if (!wait) break;
            if (*wait == 0ms) continue;
            platform::await_http(5ms);
            clock.advance(20ms);
        }
        while (backlog.step() == Backlog::Step::Adding) {
            jobs.wait();
            jobs.deliver();
        }
        backlog.stop();
        return fetcher.report(Language::English);
    }
    std::string fetch() {
        fetcher.get_new_games();
        return finish();
    }

    testing::FakeClock clock;
    Store store{clock};
    Jobs jobs;
    Backlog backlog{store, jobs};
    Fetcher fetcher{store, clock, backlog};
};

TEST_CASE_METHOD(FetchDesk, "each fetch brings what is new, and nothing that was deleted") {
    StandIn site(203);
    set_account(store, GENERATE(ChessSite::Lichess, ChessSite::ChessCom), "Minji");
    CHECK(fetch() == "200 new games.");
    CHECK(my_names(store) == std::vector<std::string>{"Minji"});
    const GameSummary newest = store.history({}, 1).at(0);
    CHECK(field(newest.setup, "black") == "Rival202");
    CHECK(field(newest.setup, "played") == "2022.02.08 13:33:20");
    CHECK(field(newest.setup, "result") == "0-1");
    store.remove(newest.id);
    CHECK(fetch() == "No new games.");
    site.with([](StandIn::State& state) { state.games.push_back({state.games.back().time + 60}); });
    CHECK(fetch() == "1 new game.");
    fetcher.get_older_games();
    CHECK(finish() == "3 new games.");
    CHECK(store.count({}) == 203);
}

TEST_CASE_METHOD(FetchDesk, "a correspondence game that began long ago comes when it has ended") {
    StandIn site(30);
    set_account(store, ChessSite::Lichess, "minji");
    fetch();
    site.with([](StandIn::State& state) {
        state.games.push_back({.time = StandIn::kFirstGame + 5, .is_slow = true});
    });
    CHECK(fetch() == "1 new game.");
}

TEST_CASE_METHOD(FetchDesk, "a cut fetch goes on where it was") {
    StandIn site(12);
    site.with([](StandIn::State& state) { state.games[9].time = state.games[10].time; });
    set_account(store, ChessSite::Lichess, "minji");
    SECTION("by itself") {
        site.fail({-500, -700});
        CHECK(fetch() == "12 new games.");
    }
    SECTION("at the next press") {
        site.fail({-500, -5, -5});
        CHECK_THAT(fetch(), StartsWith("2 new games. The connection to lichess was cut"));
        CHECK(fetch() == "10 new games.");
    }
    CHECK(store.count({}) == 12);
}

TEST_CASE_METHOD(FetchDesk, "games that were dropped by Stop come with the next press") {
    StandIn site(3);
    set_account(store, ChessSite::Lichess, "minji");
    fetcher.get_new_games();
    while (fetcher.update({})) platform::await_http(5ms);
    backlog.stop();
    REQUIRE(store.count({}) == 0);
    CHECK(fetch() == "3 new games.");
}

TEST_CASE("a month is read as it arrives, and handed on a little at a time") {
    MonthAnswer answer;
    for (const char byte : std::string_view(
             R"({"games":[{"pgn":"[A \"}\\\\\"] *","end_time":7,"rules":"chess","white":{}},{"p)"))
        answer.add({&byte, 1});
    CHECK(answer.outline == R"({"games":[0,{"p)");
    REQUIRE(answer.games.contains(7));
    CHECK(answer.games.begin()->second.pgn == R"([A "}\\"] *)");

    StandIn site(400);
    const testing::FakeClock clock;
    GameDownload download({.site = ChessSite::ChessCom, .name = "minji", .origin = site.address},
                          clock);
    std::size_t most = 0;
    for (const Instant limit = steady_now() + 60s; !download.is_over() && steady_now() < limit;) {
        most = std::max(most, download.take().size());
        platform::await_http(5ms);
    }
    CHECK(download.given() == 400);
    CHECK(most == 100);
}

TEST_CASE_METHOD(FetchDesk, "after a 429 nothing is asked for a minute, even by a new press") {
    StandIn site(2);
    set_account(store, ChessSite::Lichess, "minji");
    site.fail({429});
    fetcher.get_new_games();
    CHECK_THAT(finish([this] { return fetcher.report({}).find("429") != std::string::npos; }),
               StartsWith("lichess asks for a pause (429)"));
    fetcher.stop();
    clock.advance(58s);
    fetcher.get_new_games();
    fetcher.update({});
    platform::await_http(50ms);
    CHECK(site.requests() == 1);
    clock.advance(3s);
    CHECK(finish() == "2 new games.");
}

TEST_CASE("links and names are read as people paste them") {
    const LichessLink link =
        lichess_link_in("Look: https://lichess.org/aB3dE5gHxyz1/black#12").value();
    CHECK(std::tuple(link.id, link.from_black, link.ply) == std::tuple("aB3dE5gH", true, 12));
    for (const char* other : {"lichess.org/training", "https://lichess.org/study/by/minji",
                              "[Site \"https://lichess.org/aB3dE5gH\"] 1. e4 *"})
        CHECK_FALSE(lichess_link_in(other));
    CHECK(lichess_link_in("lichess.org/study/aB3dE5gH/../x?y").value().id == "aB3dE5gH");
    CHECK(account_name(" https://lichess.org/@/Min_ji-1/all ") == "Min_ji-1");
    for (const char* bad : {"", "민지", "a/../b", "a?max=1"}) CHECK(account_name(bad).empty());
}

TEST_CASE("the command prints a player's games, and explains why it cannot") {
    auto site = std::make_unique<StandIn>(30);
    site->with([](StandIn::State& state) { state.games[28].variant = "Crazyhouse"; });
    const std::string which = GENERATE("lichess", "chess.com");
    const auto run = [&, address = site->address](std::vector<std::string> more) {
        more.insert(more.begin(), {"chess", "fetch", "--site", address, which});
        return testing::run_madang(more);
    };
    const auto rivals = [](const ProcessResult& result) {
        std::string numbers;
        for (std::size_t at = 0; (at = result.output.find("Rival", at)) != std::string::npos;)
            numbers += result.output.substr(at += 5, 2) + ' ';
        return numbers;
    };
    const ProcessResult newest = run({"Minji", "--max", "3"});
    CHECK(newest.status == 0);
    CHECK(rivals(newest) == "29 27 26 ");
    CHECK_THAT(newest.errors, ContainsSubstring("1 game of other variants"));
    CHECK(rivals(run({"minji", "--since", "2022-02-01"})) == "29 27 26 25 24 23 22 21 ");
    CHECK_THAT(run({"nobody"}).errors, ContainsSubstring("has no player called nobody"));
    site->fail({200});
    CHECK_THAT(run({"minji"}).errors, ContainsSubstring("did not answer with games"));
    CHECK(run({"min/ji"}).status == 2);
    CHECK(run({"minji", "--since", "2022-02-30"}).status == 2);
    site.reset();
    const ProcessResult offline = run({"minji"});
    CHECK(offline.status == 1);
    CHECK_THAT(offline.errors, ContainsSubstring("offline"));
}

}  // namespace
}  // namespace madang::chess
