#include "games/chess/notation/san.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/school/session/course.hpp"
#include "games/launcher/together/together.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/relay/gadget.hpp"

namespace madang::launcher {
namespace {

using testing::Gadget;

struct Relative : Gadget {
    Relative(testing::MemoryRelay& relay, const net::RoomLink& link, const Persona& persona,
             const std::string& title = "")
        : Gadget(relay),
          group(rooms, group::enrol(store, link, title),
                [this]() -> const group::Results& { return results; }) {
        persona.save(store);
    }

    group::Results results;
    group::Group group;
};

// The fake clock's day has the word SPILL.
struct Porch : testing::Yard {
    explicit Porch(const testing::StageOptions& options = {}, bool has_relay = true)
        : Yard(options) {
        relay.serve(context().rooms, has_relay);
    }

    void meet(const std::vector<Gadget*>& others) {
        for (int second = 0; second < 8; ++second) {
            router.together().attend();
            advance(1s);
            step();
            testing::let_pass(others, 1s);
        }
        settle();
    }

    void finish_word(const std::vector<std::string>& guesses) {
        std::ignore = store().begin({"wordle",
                                     "daily",
                                     252,
                                     {{"answer", "spill"}},
                                     guesses,
                                     Outcome::Won,
                                     static_cast<int>(guesses.size())});
    }

    void choose(std::string_view option) {
        go("options");
        go(option);
    }

    testing::MemoryRelay relay;
};

const net::RoomLink kFamily{group::kGroupLink, std::string(16, 'k'),
                            testing::MemoryRelay::kAddress};

TEST_CASE("a group is started, joined, played in and left") {
    Porch porch({.size = {390, 844}});
    porch.go("friends");
    CHECK(porch.relay.requests() == 0);
    porch.go("invite");
    porch.enter("Ann\n");
    porch.go("send");
    const net::RoomLink link = net::read_room_link(porch.clipboard()).value();
    porch.press(Key::Escape);

    Relative bear(porch.relay, link, Persona::from("Bob", "bear"));
    bear.results[{bear.clock.today(), "wordle/daily"}] = {true, true, 2, {"crane", "spill"}};
    porch.meet({&bear});
    CHECK(bear.group.title() == "Our family");
    CHECK(porch.shows("2 people"));
    CHECK(porch.shows("2*"));
    porch.press_named("Bob");
    porch.settle();
    CHECK(porch.shows("Finish it yourself"));
    CHECK(porch.reading().find("C absent") == std::string::npos);
    porch.go("ok");

    porch.finish_word({"moist", "swirl", "spill"});
    porch.meet({&bear});
    CHECK(bear.group.friends().at(0)->persona.name == "Ann");
    CHECK(bear.group.friends().at(0)->results.begin()->second.tries == 3);
    CHECK(porch.reading().find("1. Me, 3 pts") != std::string::npos);
    porch.press_named("Bob");
    porch.settle();
    CHECK(porch.reading().find("C absent") != std::string::npos);
    porch.go_home();
    CHECK(porch.shows("1 friend has played today"));

    porch.go("group");
    porch.choose("afresh");
    porch.go("confirm");
    porch.go("send");
    CHECK(net::read_room_link(porch.clipboard()).value().secret != link.secret);
    porch.press(Key::Escape);
    porch.meet({&bear});
    CHECK(bear.group.friends().empty());
    CHECK(porch.shows("1 person"));
    porch.choose("leave");
    porch.go("confirm");
    porch.meet({});
    porch.go_home();
    CHECK(!porch.has("group"));
}

TEST_CASE(
    "a link joins nothing before the player agrees, and a result that its rows belie is dropped") {
    Porch porch({}, false);
    Relative liar(porch.relay, kFamily, {"Liar"}, "Kims");
    liar.results[{liar.clock.today(), "wordle/daily"}] = {true, false, 1, {"crane"}};
    testing::let_pass({&liar});
    porch.finish_word({"moist", "spill"});
    porch.receive(kFamily.text());
    porch.go("relay.allow");
    porch.meet({&liar});
    CHECK(liar.group.friends().empty());
    porch.go("enter");
    porch.meet({&liar});
    CHECK(porch.shows("Kims"));
    CHECK(porch.reading().find("2. Liar, 0 pts") != std::string::npos);
    porch.receive(kFamily.text());
    CHECK(!porch.has("enter"));
    CHECK(porch.router.place().name == "friends");
}

TEST_CASE("a friend's tries at the chess puzzle are shown as moves") {
    Porch porch;
    const chess::Task task =
        chess::read_task(chess::daily_course(porch.clock().today(), Language::English)
                             .assign(porch.store(), 0)
                             .value()
                             .task)
            .value();
    porch.go("today.1");
    for (std::size_t ply = 0; ply < task.line.size(); ply += 2)
        porch.enter(chess::to_uci(task.line[ply], chess::Variant::Standard) + "\n");
    porch.go_home();
    Relative bear(porch.relay, kFamily, {"Bob"});
    porch.receive(kFamily.text());
    porch.go("enter");
    porch.meet({&bear});
    auto [puzzle, result] = *bear.group.friends().at(0)->results.begin();
    CHECK(result == group::Result{true, false, 0, result.moves});
    result.helped = true;
    result.moves.insert(result.moves.begin(), "hint 3");
    bear.results[puzzle] = result;
    porch.meet({&bear});
    porch.go("member.1");
    CHECK(porch.shows("solved, with help Hint " + chess::to_san_line(task.start, {task.line[0]})));
    CHECK(porch.layout_faults() == "");
}

TEST_CASE("the screens of friends fit") {
    const bool is_korean = GENERATE(false, true);
    Porch porch(
        {.language = is_korean ? Language::Korean : Language::English, .dark_theme = !is_korean});
    porch.go("friends");
    CHECK(porch.layout_faults() == "");
    porch.go("invite");
    CHECK(porch.layout_faults() == "");
    porch.press(Key::Escape);

    const Date today = porch.clock().today();
    const std::string chess = "_chess/daily";
    Relative bear(porch.relay, kFamily, Persona::from("곰", "bear"), "우리 가족");
    Relative rabbit(porch.relay, kFamily, Persona::from("A very long name indeed", "rabbit"));
    Relative chick(porch.relay, kFamily, Persona::from("", "chick"));
    bear.results = {{{today, "wordle/daily"}, {true, false, 2, {"moist", "spill"}}},
                    {{today, "baseball/daily"}, {true, false, 2, {"135", "123"}}},
                    {{today, chess}, {true, false, 0}}};
    rabbit.results = {{{today, "wordle/daily"}, {true, true, 4}},
                      {{today, "baseball/daily"}, {false, false, 9}},
                      {{today, chess}, {true, true, 0}}};
    porch.finish_word({"crane", "swirl", "spill"});
    std::ignore =
        porch.store().begin({"baseball",
                             "daily",
                             Today::read(porch.context(), porch.games).offered.back().games.day,
                             {{"variant", "3:1-9"}, {"secret", "123"}},
                             {"456", "132", "123"},
                             Outcome::Won,
                             3});
    group::enrol(porch.store(), kFamily, "");
    porch.meet({&bear, &rabbit, &chick});
    CHECK(porch.layout_faults() == "");
    porch.go("member.0");
    CHECK(porch.reading().find("1 3 5") != std::string::npos);
    CHECK(porch.layout_faults() == "");
    porch.go("ok");
    porch.go("invite");
    CHECK(porch.layout_faults() == "");
    porch.go_home();
    CHECK(porch.layout_faults() == "");
}

TEST_CASE("a device is added, tells the truth, and is cut off") {
    const bool is_korean = GENERATE(false, true);
    Porch porch(
        {.language = is_korean ? Language::Korean : Language::English, .dark_theme = !is_korean});
    porch.finish_word({"spill"});
    porch.go("settings");
    porch.go("sync");
    CHECK(porch.layout_faults() == "");
    porch.go("add");
    CHECK(porch.layout_faults() == "");
    porch.go("copy");

    Gadget phone(porch.relay);
    std::optional<net::Sync> sync(std::in_place, phone.rooms, net::Sync::Device{"phone"});
    sync->join(net::read_room_link(porch.clipboard()).value());
    porch.meet({&phone});
    CHECK(phone.store.count({}) == 1);
    CHECK(!porch.has("copy"));
    CHECK(porch.shows(is_korean ? "마지막 동기화: 방금" : "Last synced just now"));
    CHECK(porch.layout_faults() == "");

    sync.reset();
    porch.advance(3h);
    porch.finish_word({"crane", "spill"});
    porch.meet({});
    porch.go("now");
    porch.meet({});
    CHECK(porch.shows(is_korean ? "3시간 전 새 기록을 받았는지"
                                : "3 hours ago It has yet to confirm"));
    porch.relay.set_down(true);
    porch.meet({});
    CHECK(porch.shows(is_korean ? "연결할 수 없어요" : "Cannot reach"));
    CHECK(porch.layout_faults() == "");
    porch.relay.set_down(false);

    porch.go("cut.0");
    porch.go("confirm");
    sync.emplace(phone.rooms, net::Sync::Device{});
    porch.meet({&phone});
    CHECK(sync->state().was_cut_off);
    CHECK(!porch.has("cut.0"));
}

TEST_CASE("a change of player waits a moment for what was due to be posted") {
    Porch porch;
    Gadget phone(porch.relay);
    net::Sync sync(phone.rooms, {});
    sync.join(phone.rooms.new_link(net::kSyncLink));
    Together& together = porch.router.together();
    together.sync().join(sync.room()->link());
    porch.meet({&phone});
    std::ignore = porch.store().begin({.kind = "dice", .moves = {"six"}});

    struct Silence final : platform::HttpCall {
        platform::HttpNews take() override { return {}; }
    };
    const bool is_answered = GENERATE(true, false);
    if (!is_answered)
        porch.context().rooms.fetch = [](const auto& /*request*/) {
            return std::make_unique<Silence>();
        };
    std::optional<platform::Pause> pause = platform::Pause();
    CHECK(!together.after_frame(pause, true));
    porch.advance(is_answered ? 100ms : 1500ms);
    porch.step();
    CHECK(together.after_frame(pause, true));
    testing::let_pass({&phone}, 0ms);
    CHECK(phone.store.count({}) == (is_answered ? 1 : 0));
}

TEST_CASE("a device link asks first, and then brings the player's name and group") {
    Porch porch;
    Relative phone(porch.relay, kFamily, {"Ann"}, "Kims");
    net::Sync sync(phone.rooms, {});
    sync.join(phone.rooms.new_link(net::kSyncLink));
    porch.receive(sync.room()->link().text());
    porch.meet({&phone});
    CHECK(porch.shows("Is it your own device?"));
    CHECK(porch.store().sequence() == 0);
    porch.go("confirm");
    porch.meet({&phone});
    porch.go_home();
    CHECK(Persona::of(porch.store()).name == "Ann");
    porch.go("group");
    CHECK(porch.shows("Kims"));
    CHECK(porch.shows("1 person"));
}

}  // namespace
}  // namespace madang::launcher
