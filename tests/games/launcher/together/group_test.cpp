#include "games/chess/notation/san.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/school/session/course.hpp"
#include "games/launcher/data/transfer_dialog.hpp"
#include "tests/games/launcher/together/porch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saving.hpp"

namespace madang::launcher {
namespace {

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
    CHECK(porch.shows("A name cannot be empty."));
    porch.go("name");
    porch.enter("Ann\n");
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
    porch.enter("Ann\n");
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

TEST_CASE("a group that comes along from another browser asks for its relay") {
    testing::TempFolder folder;
    Porch porch({.data_folder = folder.path("data")}, false);
    Relative bear(porch.relay, kFamily, {"Bob"});
    Relative before(porch.relay, kFamily, {"Ann"}, "Kims");
    const std::string text = testing::exported(before.store, Secrets::Carried);
    import_parcel(porch.context(), folder.write("parcel.json", text));
    porch.settle();
    porch.go("ok");
    porch.go("relay.allow");
    porch.meet({&bear});
    CHECK(porch.has("group"));
}

}  // namespace
}  // namespace madang::launcher
