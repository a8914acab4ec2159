// MADANG_MONKEY_ACTS and MADANG_MONKEY_SEED make this a long run, best under the sanitizers.
#include "tests/monkey/monkey.hpp"

#include <cstdlib>
#include <set>
#include <sstream>

#include "engine/app/app.hpp"
#include "games/launcher/game_list.hpp"
#include "games/launcher/router.hpp"
#include "tests/games/chess/library/stand_in.hpp"
#include "tests/games/common/live/players.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/relay/memory_relay.hpp"

using namespace madang;
using testing::Stage;

namespace {

constexpr int kActsPerVisit = 150;
constexpr std::size_t kMostCachedBytes = std::size_t{48} << 20;

int from_environment(const char* name, int fallback) {
    const char* value = std::getenv(name);
    return value == nullptr ? fallback : std::stoi(value);
}

bool escapes_to_menu(Stage& stage) {
    for (int presses = 0; presses < 20 && stage.depth() > 1; ++presses) stage.press(Key::Escape);
    return stage.depth() == 1;
}

// The fonts cannot have a glyph for all that it pastes.
void note_layout_faults(Stage& stage, std::set<std::string>& faults) {
    std::istringstream report(stage.layout_faults());
    for (std::string fault; std::getline(report, fault);) {
        if (fault.find("no glyph") == std::string::npos) faults.insert(fault);
    }
}

// Nothing that it types may name a real program, folder or site.
struct Cage {
    Cage() {
        for (const char* name : {"PATH", "HOME"}) setenv(name, nowhere.path().c_str(), 1);
    }

    const std::uint64_t seed =
        static_cast<std::uint64_t>(from_environment("MADANG_MONKEY_SEED", 1));
    const testing::TempFolder nowhere;
    const chess::StandIn sites{3};
    const GameModules games = launcher::all_games();
};

}  // namespace

TEST_CASE_METHOD(Cage,
                 "random input breaks nothing, overflows nothing and never traps the player") {
    const int acts = from_environment("MADANG_MONKEY_ACTS", 6000);
    Stage stage({.seed = seed});
    // Whichever relay it names, this is the one that answers.
    testing::MemoryRelay relay;
    relay.serve(stage.context().rooms, false);
    launcher::Router router(stage.context(), games);
    router.open_menu();
    stage.step();
    testing::Monkey monkey(stage, seed);
    std::vector<std::string> doors{"statistics", "settings", "friends",   "today.0",
                                   "today.1",    "today.2",  "today.list"};
    for (const auto& game : games) doors.push_back(game->info().name);

    std::set<std::string> faults;
    for (int visit = 0; visit * kActsPerVisit < acts; ++visit) {
        CAPTURE(seed, visit);
        // It may have shortened the day's list.
        const auto enter = [&, &door = doors[visit % doors.size()]] {
            stage.activate(door.starts_with("today.") && !stage.has(door) ? "today.0" : door);
        };
        enter();
        const bool odd_round = (visit / doors.size()) % 2 == 1;
        if (odd_round && stage.has("tab.openings")) stage.activate("tab.openings");
        if (!odd_round && visit > std::ssize(doors) && stage.has("tab.games"))
            stage.activate("tab.games");
        for (int act = 0; act < kActsPerVisit; ++act) {
            monkey.act();
            if (stage.depth() == 1) enter();
        }
        note_layout_faults(stage, faults);
        REQUIRE(escapes_to_menu(stage));
        REQUIRE(stage.app().window().cached_bytes() + stage.app().typesetter().cached_bytes() <
                kMostCachedBytes);
    }
    CHECK(faults == std::set<std::string>());
    CHECK(stage.store().count({}) > 0);
}

TEST_CASE_METHOD(Cage, "random input breaks nothing deep in a player's games and openings") {
    const int acts = from_environment("MADANG_MONKEY_ACTS", 6000) / 100;
    const std::vector<std::string> way = GENERATE(values<std::vector<std::string>>({
        {"tab.games", "select"},
        {"tab.games", "position"},
        {"tab.games", "fetch"},
        {"tab.games", "games.0", "more", "explorer"},
        {"tab.openings", "drill"},
        {"tab.openings", "more", "chapters"},
        {"tab.openings", "gap", "spar", "more", "explorer"},
    }));
    CAPTURE(seed, way);
    Stage stage({.seed = seed});
    testing::MemoryRelay relay;
    relay.serve(stage.context().rooms, false);
    launcher::Router router(stage.context(), games);
    router.open_menu();
    stage.step();
    stage.click("chess");
    stage.settle();
    stage.click("strength.3");
    stage.paste("1. f3 e5 2. g4 Qh4# 0-1");
    stage.settle();
    stage.click("tab.openings");
    stage.paste("1. e4 e5 2. Nf3 *\n\n[FEN \"7k/8/6K1/8/8/8/8/R7 w\"] 1. Ra8# *");
    stage.click("as-white");
    for (const std::string& control : way) {
        stage.settle();
        stage.click(control);
    }
    testing::Monkey monkey(stage, seed + way.size() + way.back().size());
    for (int act = 0; act < acts && stage.depth() > 1; ++act) monkey.act();
    std::set<std::string> faults;
    note_layout_faults(stage, faults);
    CHECK(faults == std::set<std::string>());
    CHECK(escapes_to_menu(stage));
}

TEST_CASE_METHOD(Cage, "random input breaks no live game, while the friend plays on") {
    const int acts = from_environment("MADANG_MONKEY_ACTS", 6000) / 20;
    testing::MemoryRelay relay;
    Stage stage({.seed = seed});
    relay.serve(stage.context().rooms);
    Persona{"Monkey"}.save(stage.store());
    launcher::Router router(stage.context(), games);
    router.open_menu();
    testing::Monkey monkey(stage, seed);
    live::Device rival(relay.fetch(), "Rival");
    Random random(seed);
    for (const auto& [game, terms] :
         {std::pair("chess", "1+0"), {"baseball", "4"}, {"mukjjippa", "3"}, {"wordle", "ko5"}}) {
        CAPTURE(seed, game);
        std::string link;
        for (int act = 0; act < acts; ++act) {
            if (link.empty() || rival.table->stage() == live::Table::Stage::Closed)
                link = rival.host(game, terms, testing::MemoryRelay::kAddress).text();
            if (act % 40 == 0 || stage.depth() <= 1) router.open_code(link);
            testing::pass_messages({&stage.context().rooms, &*rival.rooms});
            stage.step();
            if (stage.has("join") && stage.enabled("join") && act % 4 != 0) stage.activate("join");
            monkey.act();
            if (rival.table->awaits(live::Who::Me))
                rival.enter(live::some_line(*rival.table->round(), random));
            if (random.below(20) == 0 && !rival.table->ask_again()) rival.table->react(0);
        }
        REQUIRE(escapes_to_menu(stage));
    }
    CHECK(relay.posts() > 16);
}
