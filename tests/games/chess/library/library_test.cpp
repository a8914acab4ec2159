#include "games/chess/library/fetcher.hpp"
#include "games/chess/library/index.hpp"
#include "games/chess/library/librarian.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "tests/games/chess/library/stand_in.hpp"
#include "tests/games/chess/lines.hpp"
#include "tests/games/chess/scene/play/play_stage.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saving.hpp"

namespace madang::chess {
namespace {

void shelve_samples(Store& store) {
    set_my_name(store, "minji", true);
    for (const char* pgn :
         {R"([White "Minji"] [Black "Ravi"] [Date "2022.02.25"] 1. e4 c5 2. Nf3 {Mine} d6 1-0)",
          R"([White "Réti"] [Black "이세돌"] [Date "1924.??.??"] 1. Nf3 c5 2. e4 Nc6 0-1)",
          R"([White "Noor"] [Black "Minji"] [Date "2021.12.01"] 1. d4 d5 2. c4 1/2-1/2)"})
        shelve(store, parse_pgn(pgn).value());
}

// Who had White in each.
std::string found_in(Store& store, std::string_view text, ResultFilter score = ResultFilter::Any) {
    LibraryIndex index;
    while (index.step(store)) continue;
    std::string names;
    for (const FoundGame& game : index.search(text, score, my_names(store)))
        names += game.card->names[Color::White] + ' ';
    return names;
}

TEST_CASE("games are found by name, opening, result and position") {
    testing::FakeClock clock;
    Store store(clock);
    shelve_samples(store);
    CHECK(found_in(store, "") == "Minji Noor Réti ");
    CHECK(found_in(store, "RETI") == "Réti ");
    CHECK(found_in(store, "이세도") == "Réti ");
    CHECK(found_in(store, "queen's gambit") == "Noor ");
    CHECK(found_in(store, "queens gambit") == "Noor ");
    CHECK(found_in(store, "Queen’s") == "Noor ");
    CHECK(found_in(store, "시실리안 ravi") == "Minji ");
    CHECK(found_in(store, "0-1") == "Réti ");
    CHECK(found_in(store, "", ResultFilter::Won) == "Minji ");
    CHECK(found_in(store, "reti", ResultFilter::Lost) == "Réti ");
    CHECK(found_in(store, "1. e4 c5 2.Nf3") == "Minji Réti ");
    CHECK(found_in(store, "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR") == "Noor ");
    for (const std::string& key : store.scratch_keys("chess.card.")) store.set_scratch(key, "bad");
    CHECK(found_in(store, "") == "Minji Noor Réti ");
}

void await_text(testing::Stage& stage, std::string_view text) {
    for (const Instant limit = steady_now() + 30s; !stage.shows(text) && steady_now() < limit;) {
        platform::await_http(5ms);
        stage.step();
    }
    REQUIRE(stage.shows(text));
}

struct LibraryStage : PlayStage {
    explicit LibraryStage(const testing::StageOptions& options = {}) : PlayStage({}, options) {
        click("tab.games");
    }
    void wait_for(std::string_view text) { await_text(*this, text); }
};

TEST_CASE("a deletion and its undoing reach another device, by keyboard alone") {
    LibraryStage stage;
    shelve_samples(stage.store());
    stage.settle();
    Store phone(stage.clock());
    const auto on_phone = [&] {
        testing::import_text(phone, testing::exported(stage.store())).value();
        return phone.count({.kind = kKind, .mode = kAnalysisMode});
    };
    CHECK(on_phone() == 3);
    const SavedGame before = stage.store().load(stage.store().history({}).back().id).value();
    const GameSummary row = stage.store().history({}).back();
    CHECK(stage.module->history_heading(row, stage.clock().today(), {}).day == "Yesterday");
    CHECK(stage.module->describe(stage.store(), row, {}) == "Chess · 1-0 in 2 moves");
    stage.type("minji\n");
    stage.ctrl('a');
    stage.press(madang::Key::Delete);
    stage.settle();
    CHECK(stage.shows("2 games deleted."));
    CHECK(on_phone() == 1);
    stage.ctrl('z');
    stage.settle();
    CHECK(on_phone() == 3);
    CHECK(stage.store().load(before.id)->attachments == before.attachments);
    CHECK(stage.store().load(before.id)->updated == before.updated);

    const testing::TempFolder folder;
    stage.ctrl('a');
    stage.ctrl('s');
    stage.settle();
    stage.ctrl('a');
    stage.paste(folder.path("mine.pgn"));
    stage.type("\n");
    stage.settle();
    const std::string pgn = testing::read_file(folder.path("mine.pgn"));
    CHECK_THAT(
        pgn, ContainsSubstring("Mine") && ContainsSubstring("Noor") && !ContainsSubstring("1924"));
}

TEST_CASE("a game is found and exported as it was played, whatever is tried on it") {
    testing::Stage stage;
    Store& store = stage.store();
    const SavedGame saved = store.begin(
        GENERATE(false, true) ? shelved(parse_pgn("1. d4 d5 2. c4 1-0").value())
                              : SavedGame{.kind = kKind,
                                          .mode = "two-players",
                                          .moves = {"d2d4", "d7d5", "c2c4"},
                                          .outcome = madang::Outcome::Finished,
                                          .score = 2,
                                          .attachments = {{"ending", "black-resigned"}}});
    const GameTree game = unshelve(saved).value().game;
    StudyRecord record = saved.mode == kAnalysisMode ? StudyRecord(store, saved)
                                                     : StudyRecord(store, game, saved.id);
    Study study = record.load(game);
    const NodeId last = study.line().back();
    study.set_comment(last, "Mine");
    for (const char* tried : {"e6 Nc3", "c6"})
        study.play(last, read_line(study.game().node(last).position, tried));
    CHECK(study.line().back() == last);
    if (GENERATE(false, true)) study.promote(study.game().node(study.current()).parent);
    study.play(kRootNode, read_line({}, "h3"));
    study.make_main_line(study.current());
    REQUIRE(record.save(study));

    CHECK(store.load(saved.id)->moves == saved.moves);
    CHECK_FALSE(found_in(store, "queen's gambit").empty());
    const testing::TempFolder folder;
    Librarian librarian(store, stage.context().jobs);
    librarian.write_pgn({saved.id}, folder.path("mine.pgn"), [](const auto&) {});
    stage.settle();
    CHECK_THAT(testing::read_file(folder.path("mine.pgn")),
               ContainsSubstring(
                   "1. d4 ( 1. h3 ) 1... d5 2. c4 { Mine } ( 2. c4 e6 ( 2... c6 ) 3. Nc3 ) 1-0"));
}

TEST_CASE("Review opens after the game that it last showed is deleted") {
    LibraryStage stage;
    shelve_samples(stage.store());
    stage.settle();
    stage.click("games.0");
    stage.click("tab.games");
    for (const GameSummary& game : stage.store().history({})) stage.store().remove(game.id);
    stage.click("tab.review");
    CHECK(stage.toast().empty());
    CHECK(stage.has("review"));
}

TEST_CASE("someone who has only imported games is still asked how well they play") {
    testing::Stage stage;
    shelve_samples(stage.store());
    const auto module = make_module();
    stage.open(*module);
    stage.settle();
    CHECK(stage.shows("Do you know the moves?"));
}

TEST_CASE("a rated game cannot be deleted, and a second deletion leaves the first to be undone") {
    LibraryStage stage;
    shelve_samples(stage.store());
    stage.store_rated({"g2g4", "e7e6", "f2f3", "d8h4"}, madang::Outcome::Lost);
    stage.settle();
    REQUIRE(read_rating(stage.store()).steps.size() == 1);
    const auto imports = [&stage] {
        stage.settle();
        return stage.store().count({.kind = kKind, .mode = kAnalysisMode});
    };
    stage.click("select");
    stage.click("games.1");
    stage.click("delete");
    CHECK(imports() == 2);
    stage.ctrl('a');
    stage.click("delete");
    CHECK(imports() == 0);
    CHECK(stage.shows("2 games deleted. 1 rated game stays"));
    CHECK(read_rating(stage.store()).steps.size() == 1);
    stage.ctrl('z');
    CHECK(imports() == 2);
    stage.ctrl('z');
    CHECK(imports() == 3);
}

TEST_CASE("a lichess link that is pasted on the menu opens its game") {
    const StandIn site(1);
    testing::Yard yard;
    yard.paste(GENERATE("https://lichess.org/game0000",
                        "Look at this: https://lichess.org/game0000/black#2\n"));
    await_text(yard, "Rival0");
}

TEST_CASE("a link to a study brings its chapters to the repertoire") {
    StandIn site(0);
    testing::Yard yard;
    yard.paste("https://lichess.org/study/study001");
    await_text(yard, "2 chapters with 6 moves");
    yard.press(madang::Key::Enter);
    CHECK(yard.toast() == "Added 5 moves to your lines as Black.");
    site.fail({-60});
    yard.paste("https://lichess.org/study/study001/chapter2#3");
    while (site.requests() < 3) {
        platform::await_http(5ms);
        yard.advance(20ms);
    }
    await_text(yard, "1 chapter with 2 moves");
    yard.press(madang::Key::Escape);
    site.fail({GENERATE(403, 404)});
    yard.paste("https://lichess.org/study/private1");
    await_text(yard, "That study is not public");
}

TEST_CASE("a name is typed once, and a pasted link opens its game") {
    StandIn site(2);
    LibraryStage stage;
    stage.click("fetch");
    stage.type("mnji\n");
    stage.wait_for("lichess has no player called mnji.");
    stage.click("accounts");
    stage.ctrl('a');
    stage.type("minji\n");
    stage.wait_for("2 new games.");
    stage.settle();
    CHECK(stage.shows("Minji – Rival1"));
    CHECK(stage.shows("Accuracy"));
    stage.click("tab.play");
    stage.paste("https://lichess.org/missing1");
    stage.wait_for("lichess has no such game.");
    stage.press(madang::Key::Escape);
    stage.paste("https://lichess.org/game0000#2");
    stage.wait_for("Rival0");
    stage.choose_from_more("find-games");
    stage.settle();
    CHECK(stage.shows("Minji – Rival1"));
}

TEST_CASE("the games tab fits every window") {
    const bool korean = GENERATE(false, true);
    LibraryStage stage(
        {.language = korean ? Language::Korean : Language::English, .dark_theme = korean});
    CHECK(stage.layout_faults() == "");
    stage.click("fetch");
    stage.type("?\n");
    CHECK(stage.layout_faults() == "");
    stage.press(madang::Key::Escape);
    shelve_samples(stage.store());
    stage.store_rated({"g2g4", "e7e6", "f2f3", "d8h4"}, madang::Outcome::Lost);
    stage.settle();
    CHECK(stage.shows(korean ? "나 – 반달이 (1500)" : "You – Bandal (1500)"));
    stage.click("select");
    stage.click("games.0");
    CHECK(stage.layout_faults() == "");
    stage.click("delete");
    stage.settle();
    CHECK(stage.layout_faults() == "");
}

}  // namespace
}  // namespace madang::chess
