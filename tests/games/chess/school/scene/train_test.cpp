#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/school/session/sitting.hpp"
#include "games/chess/session/library.hpp"
#include "tests/games/chess/scene/play/play_stage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saving.hpp"

namespace madang::chess {
namespace {

struct TrainStage : PlayStage {
    explicit TrainStage(const testing::StageOptions& options = {}) : PlayStage({}, options) {
        click("tab.train");
    }

    [[nodiscard]] const SchoolRecord& record() { return school_record(store()); }
    [[nodiscard]] Attempt attempt() {
        return AttemptForm::read(store().latest({.kind = kTrainingKind}).value()).value().attempt;
    }
    [[nodiscard]] Attempt next_of(const Course& course) {
        return Sitting::open(store(), clock(), course).value().attempt();
    }

    void type_move(Move move) {
        type(to_uci(move, Variant::Standard) + "\n");
        settle();
    }
    void solve(const Attempt& from) {
        for (std::size_t ply = 0; ply < from.ahead().size(); ply += 2) type_move(from.ahead()[ply]);
    }
    // By being shown each move.
    void give_up() {
        do {
            for (int hint = 0; hint < 3; ++hint) ctrl('h');
            type_move(attempt().ahead()[0]);
        } while (!attempt().is_solved());
    }
    void revisit() {
        relaunch();
        click("tab.train");
    }
    void check_layout() {
        for (const Language language : {Language::Korean, Language::English}) {
            context().settings.language = language;
            CHECK(layout_faults() == std::string());
        }
    }
};

TEST_CASE("A first visit asks whether I know the moves, and teaches them") {
    BoardStage stage;
    const auto module = make_module();
    stage.open(*module);
    CHECK(stage.layout_faults().empty());
    stage.click("strength.0");
    CHECK(stage.shows("This is the rook."));
    CHECK_THAT(stage.reading(), ContainsSubstring("e7, star"));
    stage.click_squares("e2 f3");
    CHECK(stage.shows("It cannot go there."));
    CHECK(stage.toast().empty());
    CHECK_FALSE(stage.shows("Type a move"));
    stage.click_squares("e2 e7");
    stage.settle();
    CHECK(stage.shows("Well done!"));
    CHECK(stage.layout_faults().empty());
    stage.press(madang::Key::Enter);
    stage.type("c6\nRg6\n\na5\n");

    stage.close_all();
    stage.open(*module);
    CHECK(stage.shows("3 / 4"));
    stage.click("back");
    stage.click("tab.play");
    CHECK(stage.shows("Ppiyak"));
    stage.click("tab.train");
    CHECK(stage.layout_faults() == "");
    stage.click("lesson.rook");
    CHECK(stage.shows("3 / 4"));
    stage.type("e5\ne2\nh2\n\na6\nc6\nh3\nf3\n\n");
    CHECK(stage.shows("The rook: done!"));
    CHECK(stage.layout_faults().empty());
    CHECK(school_record(stage.store()).stars_of(all_lessons()[0]) == 3);
    stage.click("next-lesson");
    CHECK(stage.shows("The bishop goes on a slant."));
    CHECK(stage.store().history({}).empty());
}

TEST_CASE("The Train tab fits, and a wrong move stays on the board with its answer") {
    TrainStage stage;
    stage.check_layout();
    stage.click("lesson.guard");
    stage.type("Kf2\n");
    stage.settle();
    CHECK(stage.shows("The bishop takes your rook."));
    CHECK_THAT(stage.reading(), ContainsSubstring("e4, black bishop"));
    stage.check_layout();
    stage.click("retry");
    CHECK_THAT(stage.reading(), ContainsSubstring("e4, white rook"));
    stage.click_squares("e4 e1");
    CHECK(stage.attempt().stars() == 2);
}

TEST_CASE("Only a first attempt is rated, and a missed puzzle comes back the next day") {
    TrainStage stage;
    stage.click("rated");
    stage.solve(stage.next_of(rated_course(Language::English)));
    CHECK(stage.shows("Solved"));
    const int rating = stage.record().rating.now.rounded();
    CHECK(rating > 1050);
    stage.check_layout();
    stage.click("analyse");
    CHECK(stage.has("tab.review"));
    stage.settle();
    stage.ctrl('f');
    CHECK(stage.store().history({}).empty());
    stage.click("back");

    stage.click("next");
    stage.give_up();
    CHECK(stage.shows("Back in 1 day."));
    const std::vector<float> curve = stage.record().rating.curve();
    CHECK(curve.back() < static_cast<float>(rating));
    stage.close_all();
    CHECK(read_mistakes(stage.store(), stage.clock().today()).due.empty());
    stage.clock().advance(24h);
    CHECK(stage.module->card_status(stage.context()).due.value().text ==
          "1 mistake is due for practice");

    const Attempt missed(stage.attempt().task());
    stage.revisit();
    stage.check_layout();
    stage.click("practise");
    stage.solve(missed);
    CHECK(stage.shows("Solved"));
    CHECK(stage.record().rating.curve() == curve);
    stage.click("next");
    stage.click("ok");
    CHECK(stage.shows("Nothing is due."));
}

TEST_CASE("A hint survives a restart, and leaves the puzzle unrated") {
    TrainStage stage;
    stage.click("theme.fork");
    stage.click("hint");
    stage.click("hint");
    stage.revisit();
    stage.click("theme.fork");
    CHECK(stage.shows("Show the move"));
    stage.solve(stage.attempt());
    CHECK(stage.record().seen.size() == 1);
    CHECK(stage.record().rating.steps.empty());
}

TEST_CASE("A double tap takes one hint") {
    TrainStage stage;
    stage.click("theme.fork");
    stage.click("hint");
    stage.advance(1s);
    const Vec2 hint = stage.rect_of("hint").center();
    stage.tap_at(hint);
    stage.advance(120ms);
    stage.tap_at(hint);
    CHECK(stage.attempt().count(Step::Kind::Hint) == 2);
}

TEST_CASE("A waiting rated game locks no lesson") {
    TrainStage stage;
    stage.store_rated({"e2e4", "e7e5", "g1f3", "b8c6"});
    stage.click("chapter.rules");
    stage.click("lesson.opening");
    for (const char* move : {"e4\n", "Nf3\n", "Bc4\n"}) {
        stage.settle();
        stage.type(move);
        stage.settle();
        if (stage.has("next")) stage.click("next");
    }
    CHECK(stage.store().count({.kind = kTrainingKind}) == 3);
    CHECK_FALSE(stage.shows("Take the engine's help?"));
}

TEST_CASE("A streak has no hints and ends at the first wrong move") {
    TrainStage stage;
    stage.click("streak");
    for (int solved = 0; solved < 2; ++solved) {
        stage.solve(stage.next_of(streak_course(Language::English)));
        stage.click("next");
    }
    CHECK_FALSE(stage.enabled("hint"));
    const Attempt third = stage.next_of(streak_course(Language::English));
    for (const Move move : legal_moves(third.task().start)) {
        if (stage.record().streak.missed == 0 && move != third.ahead()[0]) stage.type_move(move);
    }
    CHECK(stage.shows("The streak ends here"));
    CHECK(stage.shows("2 in a row · best 2"));
    stage.check_layout();
}

TEST_CASE("A rush goes from puzzle to puzzle by itself, until its time is up") {
    TrainStage stage;
    stage.click("rush");
    for (int solved = 0; solved < 2; ++solved)
        stage.solve(stage.next_of(rush_course(Language::English)));
    CHECK_THAT(stage.reading(), ContainsSubstring("2 solved, 0 missed"));
    stage.check_layout();
    stage.type("R");
    stage.advance(3min);
    stage.type("c1\n");
    CHECK(stage.shows("You solved 2 puzzles. That is your best!"));
    stage.check_layout();
    stage.click("next");
    CHECK(stage.shows("3:00"));
}

TEST_CASE("The path opens at a club player's chapter, and leads to any other") {
    TrainStage stage({.dark_theme = true});
    stage.store().set_setting(kStrengthSetting, "1500");
    stage.revisit();
    stage.click("continue");
    CHECK(stage.shows("Meet the threat"));
    CHECK(stage.shows("Type a move"));
    stage.type("g3\n");
    stage.settle();
    CHECK(stage.shows("Black threatened mate on h2."));
    stage.click("back");
    stage.check_layout();
    for (std::size_t chapter = 0; chapter < kChapters.size(); ++chapter) {
        stage.click(fmt::format("chapter.{}", kChapters[chapter].id));
        CHECK(stage.has("lesson." + lessons_in(chapter).back().id));
    }
}

TEST_CASE("Today's puzzle offers the lessons to one who may not know the moves") {
    const int claim = GENERATE(0, 400, 700);
    CAPTURE(claim);
    BoardStage stage(testing::StageOptions{.size = {360, 640}});
    if (claim > 0) stage.store().set_setting(kStrengthSetting, std::to_string(claim));
    const auto module = make_module();
    stage.context().scenes.push(module->dailies(stage.context()).at(0).open().value());
    stage.settle();
    CHECK(stage.layout_faults() == "");
    REQUIRE(stage.has("learn") == (claim < 700));
    if (claim == 700) return;
    stage.click("learn");
    CHECK(stage.shows("This is the rook."));
    stage.click("back");
    CHECK(stage.has("lesson.rook"));
}

TEST_CASE("Two machines merge their progress, and today's puzzle counts once") {
    std::string other;
    for (const bool first : {true, false}) {
        TrainStage stage;
        stage.clock().advance(first ? 0h : 1h);
        stage.click("daily");
        stage.solve(stage.next_of(daily_course(stage.clock().today(), Language::English)));
        stage.settle();
        stage.click("close");
        stage.click("back");
        stage.click(first ? "lesson.rook" : "lesson.bishop");
        stage.type(first ? "e7\n" : "g5\n");
        if (first) other = testing::exported(stage.store());
        REQUIRE(testing::import_text(stage.store(), other));
        REQUIRE(testing::import_text(stage.store(), other));
        CHECK(stage.record().rating.steps.size() == 1);
        CHECK(stage.record().stars.size() == (first ? 1U : 2U));
        stage.click("back");
        stage.click("daily");
        CHECK(stage.shows("Solved"));
    }
}

TEST_CASE("A mistake whose review has gone is searched by a task before it is set") {
    PlayStage stage;
    set_my_name(stage.store(), "Minji", true);
    SavedGame saved = shelved(
        parse_pgn("[Black \"Minji\"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0").value());
    saved.attachments.merge(review_attachments(saved, {}, 1));
    saved.attachments.erase("review");
    const Mistake mistake{stage.store().begin(saved).id, 6};
    CHECK_FALSE(task_of(stage.store(), mistake));
    CHECK(looks_wanted(stage.store(), std::array{mistake}).size() == 2);
    stage.click("tab.train");
    stage.click("practise");
    stage.settle();
    CHECK(stage.shows("You played Nf6 here."));
}

TEST_CASE("My reviewed mistakes are set again, ten a day, and a habit leads on to puzzles") {
    PlayStage stage;
    set_my_name(stage.store(), "Minji", true);
    for (int day = 10; day < 22; ++day) {
        const SavedGame saved = stage.store().begin(
            shelved(parse_pgn(fmt::format("[Black \"Minji\"]\n[Date \"2021.06.{}\"]\n1. e4 e5 2. "
                                          "Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
                                          day))
                        .value()));
        attach_review(stage.store(), saved, review_attachments(saved, {}, 2));
    }
    stage.click("tab.train");
    CHECK(stage.shows("10 positions are due."));
    stage.click("practise");
    CHECK(stage.shows("You played Nf6 here."));
    stage.type("d6\n");
    stage.settle();
    CHECK(stage.shows("can give mate in 1"));
    stage.type("Qe7\n");
    stage.settle();
    CHECK(stage.shows("From your game of 21 Jun 2021. Back in 1 day."));
    CHECK(stage.layout_faults().empty());
    stage.click("back");
    CHECK(stage.shows("9 positions are due."));

    stage.click("tab.insights");
    CHECK(stage.layout_faults() == "");
    stage.click("practise.0");
    for (int own = 0; own < 5; ++own) {
        stage.type("g6\n");
        stage.settle();
        stage.click("next");
    }
    stage.ctrl('h');
    CHECK(has_theme(stage.store().latest({.kind = kTrainingKind}).value().setup["themes"], "mate"));
    CHECK(stage.shows("6 / 10"));
}

TEST_CASE("The menu says that mistakes are due, though chess was never left") {
    const testing::TempFolder folder;
    testing::Stage stage({.data_folder = folder.path()});
    const auto module = make_module();
    const auto status = [&] { return module->card_status(stage.context()).due; };
    CHECK_FALSE(status());

    Store other_window(folder.at(), stage.clock());
    const SavedGame lost = other_window.begin({.kind = kKind,
                                               .mode = "rated",
                                               .setup = {{"side", "white"}},
                                               .moves = {"g2g4", "e7e6", "f2f3", "d8h4"},
                                               .outcome = madang::Outcome::Lost});
    attach_review(other_window, lost, review_attachments(lost, {}, 1));
    stage.clock().advance(24h);
    CHECK_THAT(status().value().text, ContainsSubstring("due for practice"));
}

TEST_CASE("A file of puzzles opens for training, and its bad rows are named") {
    testing::TempFolder folder;
    const std::string file = folder.write(
        "mine.csv", "a,r3k3/7p/8/3N4/8/8/P7/4K3 b,h7h6 d5c7 e8d7 c7a8,900,fork\nb,nonsense\n");
    PlayStage stage(testing::OptionValues{{"FILE", file}});
    stage.settle();
    CHECK(stage.shows("1 puzzle was read. 1 could not be read: Line 2: "));
    CHECK(stage.layout_faults().empty());
    stage.click("train");
    stage.settle();
    CHECK_FALSE(stage.shows("Nc7"));
    stage.type("Nc7\nNxa8\n");
    CHECK(stage.shows("Nc7+ forks Black's king and the rook on a8"));
    stage.click("next");
    CHECK(stage.shows("You have tried every one of these."));
    stage.click("ok");
    stage.drop_file(folder.path() + "/absent.csv");
    stage.settle();
    CHECK(stage.shows("absent.csv"));
    CHECK_FALSE(stage.has("train"));
}

}  // namespace
}  // namespace madang::chess
