// The real program, against stock ntfy.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/relay/real_relay.hpp"

namespace madang::launcher {
namespace {

struct Computer {
    ProcessResult run(std::vector<std::string> words, std::string_view input = {}) const {
        words.insert(words.end(), {"--data-dir", folder.path()});
        return testing::run_madang(words, input);
    }
    [[nodiscard]] std::string sync() const {
        const ProcessResult result = run({"sync"});
        CAPTURE(result.errors);
        CHECK(result.status == 0);
        return result.output;
    }
    [[nodiscard]] std::string start(const testing::RealRelay& relay) const {
        const ProcessResult result = run({"sync", "start", "--relay", relay.address()});
        CHECK(result.status == 0);
        const std::string lines = result.output.substr(0, result.output.size() - 1);
        return lines.substr(lines.rfind('\n') + 1);
    }
    void play(int first, int count) const {
        std::string text = R"({"format":"madang","version":2,"settings":{},"games":[)";
        for (int id = first; id < first + count; ++id) {
            text += fmt::format(
                R"({}{{"id":"{:x}","game":"calculator","mode":"sum","setup":{{}},)"
                R"("moves":["{}"],"outcome":"finished","score":0,"started":1,"updated":1}})",
                id == first ? "" : ",", id, net::to_hex(net::random_bytes(16)));
        }
        REQUIRE(run({"import", "-"}, text + "]}").status == 0);
    }
    [[nodiscard]] std::string games() const { return run({"export", "-"}).output; }

    testing::TempFolder folder;
};

TEST_CASE("two computers sync through a relay that is killed, and that forgets") {
    testing::RealRelay relay;
    const Computer one;
    const Computer other;
    one.play(1, 600);
    other.play(1000, 1);
    const std::string link = one.start(relay);
    CHECK(one.start(relay) == link);
    CHECK_THAT(other.run({"sync", "join", link}).output, ContainsSubstring("600 games added"));
    CHECK_THAT(one.sync(), ContainsSubstring("1 game added") && ContainsSubstring("0 games sent") &&
                               ContainsSubstring("Last synced just now"));
    CHECK(one.games() == other.games());

    one.play(2000, 600);
    CHECK_THAT(one.sync(),
               ContainsSubstring("600 games sent") && ContainsSubstring("yet to confirm"));
    relay.kill();
    const ProcessResult refused = other.run({"sync"});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, ContainsSubstring("Cannot reach"));
    relay.start(true);
    for (const Computer* computer : {&other, &one, &other}) std::ignore = computer->sync();
    CHECK(one.games() == other.games());
}

TEST_CASE("a relay that answers 429 only slows a sync") {
    const testing::RealRelay relay(
        {"--visitor-request-limit-burst", "4", "--visitor-request-limit-replenish", "300ms"});
    const Computer one;
    const Computer other;
    one.play(1, 700);
    CHECK(other.run({"open", one.start(relay), "--console"}).status == 0);
    CHECK(one.games() == other.games());
}

TEST_CASE("sync belongs to one player of a device") {
    const testing::RealRelay relay;
    const Computer one;
    const Computer family;
    one.play(1, 3);
    CHECK(family.run({"sync", "join", one.start(relay), "--profile", "Ann"}).status == 0);
    CHECK_THAT(family.run({"export", "-", "--profile", "Ann"}).output,
               ContainsSubstring("calculator"));
    CHECK(family.run({"sync", "--profile", "Ann"}).status == 0);
    CHECK_THAT(family.run({"sync", "--profile", "Bob"}).errors, ContainsSubstring("Sync is off"));
    CHECK_THAT(family.games(), !ContainsSubstring("calculator"));
}

TEST_CASE("another person's device link needs --profile") {
    const testing::RealRelay relay;
    const Computer one;
    const Computer family;
    const ProcessResult started =
        one.run({"sync", "start", "--relay", relay.address(), "--profile", "Ann"});
    const std::string link = net::read_room_link(started.output).value().text();
    family.play(1, 1);
    const ProcessResult refused = family.run({"sync", "join", link});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, ContainsSubstring("Add --profile 'Ann'"));
    CHECK(family.run({"sync", "join", link, "--profile", "Ann"}).status == 0);
}

TEST_CASE("sync says what it lacks") {
    const Computer one;
    const auto fault = [&](std::vector<std::string> words) {
        const ProcessResult result = one.run(std::move(words));
        return fmt::format("{} {}", result.status, result.errors);
    };
    CHECK_THAT(fault({"sync"}), ContainsSubstring("1 [ERROR] Sync is off"));
    CHECK_THAT(fault({"sync", "join"}), ContainsSubstring("2 [ERROR]"));
    CHECK_THAT(fault({"sync", "join", "hello"}),
               ContainsSubstring("1 [ERROR] There is no Madang link"));
    const net::RoomLink group{'g', std::string(16, 'k'), "https://relay.invalid"};
    CHECK_THAT(fault({"sync", "join", group.text()}),
               ContainsSubstring("1 [ERROR] This is no device link"));
}

}  // namespace
}  // namespace madang::launcher
