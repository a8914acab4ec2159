#include "engine/app/app.hpp"
#include "engine/net/outbox.hpp"
#include "games/launcher/data/transfer_dialog.hpp"
#include "games/launcher/game_list.hpp"
#include "games/launcher/players/handover.hpp"
#include "games/launcher/router.hpp"
#include "games/launcher/settings/preferences.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saving.hpp"
#include "tests/support/stage/stage.hpp"

namespace madang::testing {
namespace {

struct Family {
    explicit Family(Language language = Language::English)
        : stage({.language = language,
                 .dark_theme = language == Language::English,
                 .data_folder = folder.path("data")}) {
        open_menu();
    }
    void open_menu() {
        router.emplace(stage.context(), games).open_menu();
        stage.settle();
    }
    // As the window does between two frames.
    void press(std::string_view id) {
        stage.click(id);
        const auto handover = launcher::wanted_handover(stage.context());
        if (!handover) return;
        router.reset();
        launcher::hand_over(stage.app(), *handover);
        open_menu();
    }
    void add_minji() {
        for (const char* id : {"settings", "players", "add"}) press(id);
        stage.type("Mum\n");
        stage.paste("민지");
        press("animal.chick");
        press("save");
    }
    void pitch() {
        press("baseball");
        stage.settle();
        stage.type("123\n");
        stage.context().scenes.return_to_depth(1);
        stage.step();
        if (!stage.has("settings")) stage.click("back");
        stage.settle();
    }

    TempFolder folder;
    GameModules games = launcher::all_games();
    Stage stage;
    std::optional<launcher::Router> router;
    Household household{folder.at("data")};
};

TEST_CASE_METHOD(Family, "someone alone meets no players, and two change places with one tap") {
    CHECK_FALSE(stage.has("player"));
    pitch();
    stage.store().set_setting(launcher::kThemeSetting, "dark");
    add_minji();
    CHECK(stage.toast() == "Hello, 민지!");
    CHECK(stage.shows_sprite("chess/faces/chick"));
    CHECK(stage.store().count({}) == 0);
    CHECK(stage.store().setting(launcher::kThemeSetting) == "dark");
    CHECK(household.last_chosen() == stage.store().folder());
    for (const char* id : {"settings", "language.korean", "back", "player.0"}) press(id);
    CHECK(stage.toast() == "Hello, Mum!");
    CHECK(stage.store().count({}) == 1);
    CHECK(household.last_chosen() == folder.at("data"));
    press("player");
    press("resident.1");
    CHECK(stage.context().settings.language == Language::Korean);
}

TEST_CASE_METHOD(Family, "a name must be given, and be nobody else's") {
    add_minji();
    for (const char* id : {"player", "add", "save"}) press(id);
    CHECK(stage.shows("A name cannot be empty."));
    stage.type("mum \n");
    CHECK(stage.shows("Somebody here has that name already."));
    CHECK(household.folders().size() == 2);
}

TEST_CASE_METHOD(Family, "removing a player offers their export first, and asks again after it") {
    add_minji();
    pitch();
    const std::filesystem::path hers = stage.store().folder();
    for (const char* id : {"player", "edit", "remove", "skip", "cancel"}) press(id);
    for (const char* id : {"player", "edit", "remove", "export"}) press(id);
    stage.ctrl('a');
    stage.paste(folder.path("minji.json"));
    press("accept");
    stage.settle();
    press("ok");
    CHECK(std::filesystem::exists(hers));
    press("confirm");
    CHECK_FALSE(std::filesystem::exists(hers));
    CHECK(Persona::of(stage.store()).name == "Mum");
    CHECK_FALSE(stage.has("player.0"));
    CHECK_THAT(read_file(folder.path("minji.json")), ContainsSubstring("baseball"));
}

TEST_CASE_METHOD(Family, "what a removed player had yet to post is left to the next") {
    add_minji();
    const net::RoomLink link{'g', std::string(16, 'k'), "https://relay.invalid"};
    stage.context().rooms.open(link, net::Attention::Once, {})->send("Goodbye");
    const Fields unsent = net::Outbox::all_unsent(stage.store());
    REQUIRE(unsent.size() == 1);
    for (const char* id : {"player", "edit", "remove", "skip", "confirm"}) press(id);
    CHECK(Persona::of(stage.store()).name == "Mum");
    CHECK(net::Outbox::all_unsent(stage.store()) == unsent);
}

TEST_CASE_METHOD(Family, "a backup says whose it is, but one's own is restored unasked") {
    {
        Store hers(folder.at("hers"), stage.clock());
        Persona{"Minji"}.save(hers);
        SavedGame game{.kind = "calculator", .mode = "sum", .moves = {"1,2"}};
        save_result(hers, game, Outcome::Finished);
    }
    Persona{"Mum"}.save(stage.store());
    launcher::import_and_report(stage.context(), folder.at("hers/madang.db"));
    stage.settle();
    CHECK(stage.shows("These are Minji's games"));
    stage.press(Key::Escape);
    CHECK(stage.store().count({}) == 0);
    launcher::restore_backup(stage.context(), folder.at("hers/madang.db"));
    stage.settle();
    CHECK(stage.shows("1 game added"));
}

TEST_CASE_METHOD(Family, "another player's export is kept apart, unless it is claimed") {
    add_minji();
    pitch();
    folder.write("minji.json", exported(stage.store()));
    const auto import_it = [this] {
        launcher::import_and_report(stage.context(), folder.at("minji.json"));
        stage.settle();
    };
    import_it();
    CHECK(stage.shows("1 already here"));
    press("ok");
    for (const char* id : {"player", "edit", "remove", "skip", "confirm"}) press(id);
    import_it();
    CHECK(stage.shows("These are 민지's games"));
    CHECK(stage.layout_faults() == "");
    stage.press(Key::Escape);
    CHECK(stage.store().count({}) == 0);

    import_it();
    const bool apart = GENERATE(true, false);
    press(apart ? "apart" : "mix");
    stage.settle();
    CHECK(stage.shows("1 game added"));
    CHECK(stage.store().count({}) == (apart ? 0 : 1));
    press("ok");
    CHECK(Persona::of(stage.store()).name == (apart ? "민지" : "Mum"));
    CHECK(stage.store().count({}) == 1);
    CHECK(household.folders().size() == (apart ? 2 : 1));
}

TEST_CASE_METHOD(Family, "the players' exports are offered different names") {
    add_minji();
    for (const char* id : {"player", "edit", "remove", "export"}) press(id);
    CHECK(stage.shows("-chick.json"));
}

TEST_CASE("every view of the players fits") {
    Family family(GENERATE(Language::English, Language::Korean));
    family.add_minji();
    for (const std::string& name :
         {std::string("아빠"), std::string(24, 'W'), std::string("할머니")})
        std::ignore = family.household.add({name, family.household.free_animal()});
    family.press("player.0");
    for (const char* id : {"player", "edit", "remove", "skip", "cancel", "settings"}) {
        CHECK(family.stage.layout_faults() == "");
        family.press(id);
    }
    CHECK(family.stage.layout_faults() == "");
}

}  // namespace
}  // namespace madang::testing
