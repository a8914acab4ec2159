#include "games/chess/session/library.hpp"
#include "tests/games/chess/scene/play/play_stage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace madang::chess {
namespace {

// Twelve days on which Minji, as Black, walks into the same mate. The newest is first.
std::string exported_games() {
    std::string pgn;
    for (int day = 22; day > 10; --day) {
        pgn += fmt::format(
            "[White \"Rival{0}\"]\n[Black \"Minji\"]\n[WhiteElo \"14{0}\"]\n[UTCDate "
            "\"2026.06.{0}\"]\n\n"
            "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?! 4. Qxf7# 1-0\n\n",
            day);
    }
    return pgn;
}

TEST_CASE("Review all loses no game if chess is closed while they are being added") {
    PlayStage stage;
    stage.click("tab.insights");
    std::string games;
    for (int round = 0; round < 200; ++round)
        games += fmt::format("[White \"Minji\"]\n[Round \"{}\"]\n1. e4 *\n", round);
    stage.paste(games);
    stage.settle();
    stage.click("review-all");
    stage.click("name.0");
    stage.close_all();
    const auto added = [&] { return stage.store().count({.kind = kKind, .mode = kAnalysisMode}); };
    REQUIRE(added() < 200);
    stage.open(*stage.module);
    while (added() < 200 && stage.context().jobs.busy()) {
        stage.context().jobs.wait();
        stage.step();
    }
    CHECK(added() == 200);
    CHECK(stage.store().count({}) == 200);
}

TEST_CASE("Review all learns who I am, goes on after a restart, and finds my habit") {
    PlayStage stage;
    stage.click("tab.insights");
    CHECK(stage.shows("Your habits and your progress will show here."));
    CHECK(stage.layout_faults().empty());
    stage.paste(exported_games());
    stage.settle();
    stage.click("review-all");
    CHECK(stage.layout_faults().empty());
    stage.click("name.0");
    const auto own = [&] { return own_digests(stage.store(), my_names(stage.store())); };
    while (own().empty()) {
        stage.context().jobs.wait();
        stage.step();
    }
    CHECK(own().front().theirs().name == "Rival22");

    stage.close_all();
    REQUIRE_FALSE(games_to_review(stage.store()).empty());
    stage.open(*stage.module);
    stage.settle();
    CHECK(own().size() == 12);
    CHECK_THAT(stage.module->describe(stage.store(),
                                      stage.store().history({.attachment = kDigestKey}).front(),
                                      Language::English),
               ContainsSubstring(" · accuracy "));
    CHECK(stage.module->history_heading(stage.store().history({}).front(), {}, {}).title ==
          "Rival22 – Minji");

    stage.click("tab.insights");
    CHECK(stage.shows("Checkmates Allowed in 12 games"));
    for (const Language language : {Language::Korean, Language::English}) {
        stage.context().settings.language = language;
        CHECK(stage.layout_faults() == "");
    }
    CHECK(stage.shows("look at every check that your opponent will have"));
    CHECK(stage.shows("11 Jun 2026"));
    CHECK_FALSE(stage.shows("The clock"));
    stage.clock().set_local(*Date::from_civil(2026, 7, 1), 12h);
    for (const auto& [filter, none, all] :
         {std::tuple("against", "against.computer", "against.people"),
          {"pace", "pace.blitz", "pace.no-clock"},
          {"period", "period.7-days", "period.all-time"}}) {
        stage.click(filter);
        stage.click(none);
        CHECK(stage.shows("None of your games is like that."));
        stage.click(filter);
        stage.click(all);
    }
    stage.click("habit.0");
    CHECK(stage.layout_faults() == "");
    stage.click("examples.0");
    CHECK(stage.shows("Rival22 (1422) – Minji"));
    CHECK(stage.shows("can give mate in 1 with 4. Qxf7#. (The file marks it “?!”.)"));
    CHECK(stage.enabled("try"));
    stage.click("show");
    stage.advance(1s);
    CHECK_THAT(stage.heard(), ContainsSubstring("Queen takes on f7"));
    CHECK_THAT(stage.reading(), ContainsSubstring("f7, white queen"));
    stage.advance(5s);
    CHECK_THAT(stage.reading(), ContainsSubstring("f7, black pawn"));
}

TEST_CASE("the coach tells the threat, and the reason for its hint") {
    PlayStage stage(kTwo);
    stage.type("e4\ne5\nBc4\nNc6\nQh5\n");
    stage.choose_from_more("threat");
    stage.finish_jobs();
    CHECK(stage.toast() == "The threat is 4. Qxf7#, which is checkmate.");
    stage.type("Nf6\n");
    stage.click("hint");
    stage.finish_jobs();
    stage.click("hint");
    CHECK(stage.toast() == "Move your queen from h5 to f7 (Qxf7#). It is checkmate.");
    stage.type("Qxf7\n");
    stage.settle();
}

TEST_CASE("gentle mode asks before a piece is hung, and counts as help") {
    PlayStage stage(kTwo);
    stage.choose_from_more("gentle");
    stage.type("e4\ne5\nBa6\n");
    CHECK(stage.shows("wins your bishop on a6."));
    stage.click("cancel");
    CHECK(stage.plies() == 2);
    stage.type("Ba6\n");
    stage.click("confirm");
    CHECK(stage.plies() == 3);
    CHECK(field(stage.saved().setup, "helped") == "1");
}

}  // namespace
}  // namespace madang::chess
