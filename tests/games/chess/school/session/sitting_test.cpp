#include "games/chess/school/session/sitting.hpp"

#include "engine/core/fingerprint.hpp"
#include "games/chess/coach/insights/insights.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/session/library.hpp"
#include "games/chess/session/results.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saving.hpp"

namespace madang::chess {
namespace {

const Language kEnglish = Language::English;

void solve(Sitting& sitting) {
    while (!sitting.attempt().is_solved()) {
        const std::vector<Move> line = sitting.attempt().ahead();
        sitting.take({line.size() < 3 ? Step::Kind::Last : Step::Kind::Right, line});
    }
}

void miss(Sitting& sitting) {
    sitting.take({Step::Kind::Wrong, {sitting.attempt().ahead()[0]}});
}

struct Pupil {
    Sitting sit(Course course) { return Sitting::open(store, clock, std::move(course)).value(); }
    MistakeQueue mistakes() { return read_mistakes(store, clock.today()); }

    testing::FakeClock clock;
    Store store{clock};
};

TEST_CASE_METHOD(Pupil, "a miss made with the clock a year ahead is due at once, and then learnt") {
    const Date today = clock.today();
    clock.set_local(today + 365, 12h);
    Sitting ahead = sit(streak_course(kEnglish));
    miss(ahead);
    CHECK(mistakes().due.empty());

    clock.set_local(today, 12h);
    REQUIRE(mistakes().due.size() == 1);
    Sitting practice = sit(mistake_course(mistakes().due, kEnglish));
    CHECK(practice.attempt().task().start == ahead.attempt().task().start);
    solve(practice);
    CHECK(mistakes().due.empty());
    CHECK(mistakes().next.value() - today < 10);

    Sitting run = sit(streak_course(kEnglish));
    solve(run);
    CHECK(school_record(store).streak.solved == 1);
}

TEST_CASE_METHOD(Pupil, "one who ignores threats practises defences") {
    const Sitting practice = sit(habit_course({}, {.habit = {Motif::IgnoredThreat}}, kEnglish));
    CHECK(has_theme(practice.attempt().task().value("themes"), "defence"));
}

TEST_CASE_METHOD(Pupil, "a mistake that was missed and left is a new attempt on the next day") {
    Sitting first = sit(rated_course(kEnglish));
    miss(first);
    for (const bool solved : {false, true}) {
        clock.advance(24h);
        REQUIRE(mistakes().due.size() == 1);
        Sitting practice = sit(mistake_course(mistakes().due, kEnglish));
        solved ? solve(practice) : miss(practice);
        CHECK(mistakes().due.empty());
    }
}

TEST_CASE_METHOD(Pupil,
                 "a rush outlasts a restart, ends with its time or its third miss, and travels") {
    Sitting rush = sit(rush_course(kEnglish));
    for (const bool solved : {true, false, true}) {
        clock.advance(20s);
        solved ? solve(rush) : miss(rush);
        rush.go_on();
    }
    CHECK(store.latest({.kind = kTrainingKind, .mode = "rush"}).value().setup["run"] ==
          std::to_string(clock.unix_time() - 60));
    rush = sit(rush_course(kEnglish));
    CHECK(rush.time_left() == 2min);
    CHECK((rush.run().solved == 2 && rush.run().missed == 1));
    CHECK_FALSE(rush.may_hint());
    clock.advance(2min);
    miss(rush);
    CHECK((rush.run_is_over() && rush.run().missed == 1));

    for (int missed = 1; missed <= 3; ++missed) {
        rush.go_on();
        clock.advance(5s);
        miss(rush);
        CHECK(rush.run_is_over() == (missed == 3));
    }
    CHECK(sit(rush_course(kEnglish)).time_left() == 3min);
    Store other(clock);
    testing::import_text(other, testing::exported(store)).value();
    CHECK(school_record(other).rush.best == 2);
    CHECK(school_record(other).rating.steps.empty());
}

TEST_CASE_METHOD(Pupil, "the path starts at the player's level") {
    const auto [claim, lesson] = GENERATE(table<std::string, std::string>({{"0", "rook"},
                                                                           {"400", "rook"},
                                                                           {"700", "check"},
                                                                           {"1100", "two-rooks"},
                                                                           {"1500", "threats"}}));
    store.set_setting(kStrengthSetting, claim);
    const Lesson* first = next_lesson(store);
    REQUIRE(first->id == lesson);
    Sitting sitting = sit(lesson_course(*first, school_record(store), kEnglish));
    do {
        solve(sitting);
    } while (sitting.go_on());
    CHECK(next_lesson(store) == first + 1);
}

// All that a player can be shown.
std::string figures_of(const Store& store, Date today) {
    const SchoolRecord& record = school_record(store, Wait::ToTheEnd);
    std::map repetitions(record.repetitions.begin(), record.repetitions.end());
    std::string bytes =
        to_bytes(std::tie(record.rating, record.solved, record.themes, record.stars, repetitions,
                          record.streak, record.rush, figures<Results>(store, Wait::ToTheEnd),
                          figures<Catalogue>(store, Wait::ToTheEnd)));
    for (const auto& [game, ply] : read_mistakes(store, today).due)
        bytes += to_bytes(std::tie(game, ply));
    return bytes;
}

TEST_CASE("chess's kept figures are those of a device that has just imported the games") {
    Random random(GENERATE(4, 5));
    const testing::TempFolder folder;
    testing::FakeClock clock;
    SavedGame reviewed =
        shelved(parse_pgn("[Black \"Haru\"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0").value());
    reviewed.attachments.merge(review_attachments(reviewed, {}, 1));
    Store away(clock);
    for (int visit = 0; visit < 4; ++visit) {
        Store here(folder.at(), clock);
        Jobs jobs;
        const FigureKeeper keeper(here, jobs);
        set_my_name(here, "haru", true);
        for (int turn = 0; turn < 90; ++turn) {
            clock.set_local(clock.today() + random.below(5) - 1, 1h * random.below(24));
            Store& store = random.below(4) == 0 ? away : here;
            const std::array courses{
                rated_course(kEnglish), streak_course(kEnglish),
                daily_course(clock.today(), kEnglish),
                mistake_course(read_mistakes(store, clock.today()).due, kEnglish),
                lesson_course(all_lessons().back(), school_record(store), kEnglish)};
            const Course& course = courses.at(random.below(courses.size()));
            if (course.training != Training::Mistake || course.length > 0) {
                Sitting sitting = Sitting::open(store, clock, course).value();
                if (!sitting.attempt().is_solved() && random.below(3) == 0) miss(sitting);
                if (random.below(4) > 0) solve(sitting);
            }
            reviewed.setup["identity"] = std::to_string(random.below(200));
            switch (random.below(8)) {
            case 0: testing::import_text(here, testing::exported(away)).value(); break;
            case 1: testing::import_text(away, testing::exported(here)).value(); break;
            case 2: store.remove(store.latest({.kind = kKind}).value_or(SavedGame()).id); break;
            case 3:
            case 4: std::ignore = store.begin(reviewed); break;
            default:
                std::ignore = store.begin(
                    {kKind,
                     "rated",
                     {},
                     {{"rating", "1200"}},
                     {"e2e4", "e7e5"},
                     random.pick(std::array{madang::Outcome::Won, madang::Outcome::Lost})});
            }
            std::ignore = read_rating(here);
            while (jobs.deliver()) {
            }
        }
        Store fresh(clock);
        testing::import_text(fresh, testing::exported(here)).value();
        REQUIRE(read_rating(fresh).steps.size() > 10);
        REQUIRE(school_record(fresh).repetitions.size() > 3);
        REQUIRE((figures_of(here, clock.today()) == figures_of(fresh, clock.today())));
        if (visit == 3) CHECK(here.scratch_keys("figures.").size() == 3);
    }
}

TEST_CASE("Every day has the puzzle that version 1.0.0 gave it") {
    std::uint64_t ids = kEmptyFingerprint;
    for (int day = 0; day < 2006; ++day) ids = fingerprint_of(daily_puzzle(day).id, ids);
    CHECK(ids == 0xd551181dd3058bcc);
    CHECK(daily_puzzle(2006).id == "ab86386f32");
}

}  // namespace
}  // namespace madang::chess
