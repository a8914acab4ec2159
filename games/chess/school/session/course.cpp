#include "games/chess/school/session/course.hpp"

#include "engine/core/fingerprint.hpp"
#include "games/chess/coach/insights/wording.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/common/challenge/wording.hpp"

namespace madang::chess {
namespace {

constexpr Date kFirstPuzzleDay = Date::from_days(20'788);  // 2026-12-01
// The first so many of the bundled puzzles are the days', in order.
constexpr int kDailyPuzzles = 2006;
constexpr int kRatingSpread = 120;
constexpr int kRunStart = 600;
constexpr int kRunStep = 45;
constexpr int kOwnPositions = 5;
constexpr int kLikePuzzles = 5;

// The same one until it has been tried, so that leaving is no way round a hard puzzle.
std::optional<Assignment> nearest_unseen(Training training, const PuzzleSet& set,
                                         const Store& store, std::string_view theme = {},
                                         std::optional<int> wanted = {}) {
    const SchoolRecord& record = school_record(store);
    const int rating = wanted ? *wanted : puzzle_rating(store).rounded();
    const ListedPuzzle* nearest = nullptr;
    int least = 0;
    for (const ListedPuzzle& listed : set.puzzles) {
        const std::string_view id = std::string_view(listed.row).substr(0, listed.row.find(','));
        const int gap = std::abs(listed.rating - rating) +
                        Random(fingerprint_of(id) + record.seen.size()).below(kRatingSpread);
        if ((nearest != nullptr && gap >= least) || record.has_seen(id)) continue;
        if (!theme.empty() && !has_theme(listed.cells().themes, theme)) continue;
        std::tie(nearest, least) = std::pair(&listed, gap);
    }
    if (nearest == nullptr) return std::nullopt;
    return Assignment{training, task_of(nearest->puzzle())};
}

std::optional<Assignment> assign_mistake(const Store& store, const Mistake& mistake,
                                         const Looks& looks) {
    return Assignment{Training::Mistake, task_of(store, mistake, looks).value_or(TaskFields())};
}

Course run_course(Training training, std::string title) {
    return {.training = training,
            .id = saved_mode(training),
            .title = std::move(title),
            .assign = [training](const Store& store, int place) {
                return nearest_unseen(training, bundled_puzzles(), store, {},
                                      kRunStart + (kRunStep * place));
            }};
}

// Empty for a habit that no kind of puzzle stands for.
std::string_view theme_like(Motif motif) {
    if (motif == Motif::IgnoredThreat) return "defence";
    if (motif == Motif::MateThreat || motif == Motif::KingAttack || motif == Motif::KingShelter)
        motif = Motif::Mate;
    if (motif == Motif::PassedPawn || motif == Motif::KingActivity) return "endgame";
    return motif < Motif::Material ? motif_key(motif) : "";
}

}  // namespace

Course lesson_course(const Lesson& lesson, const SchoolRecord& record, Language language) {
    const auto is_unsolved = [&](const TaskFields& task) {
        return !record.stars.contains(field(task, "card"));
    };
    const auto length = static_cast<int>(lesson.exercises.size());
    const auto unsolved = static_cast<int>(std::ranges::find_if(lesson.exercises, is_unsolved) -
                                           lesson.exercises.begin());
    return {Training::Lesson,
            lesson.id,
            lesson.title(language),
            length,
            unsolved < length ? unsolved : 0,
            [&lesson](const Store& /*store*/, int place) {
                return Assignment{Training::Lesson, lesson.exercises[place]};
            }};
}

Course rated_course(Language language) {
    return {.training = Training::Rated,
            .id = "rated",
            .title = tr(language, {"Puzzles", "퍼즐"}),
            .assign = [](const Store& store, int /*place*/) {
                return nearest_unseen(Training::Rated, bundled_puzzles(), store);
            }};
}

Course theme_course(const PuzzleTheme& theme, Language language) {
    return {.training = Training::Theme,
            .id = theme.key,
            .title = tr(language, theme.title),
            .assign = [&theme](const Store& store, int /*place*/) {
                return nearest_unseen(Training::Theme, bundled_puzzles(), store, theme.key);
            }};
}

int daily_puzzle_number(Date day) {
    return std::max(day - kFirstPuzzleDay, 0);
}

Puzzle daily_puzzle(int number) {
    return bundled_puzzles().puzzles.at(number % kDailyPuzzles).puzzle();
}

Course daily_course(Date today, Language language) {
    const int number = daily_puzzle_number(today);
    return {.training = Training::Daily,
            .id = fmt::format("day {}", number),
            .title = tr(language, {"Today's puzzle", "오늘의 문제"}),
            .length = 1,
            .assign = [number](const Store& /*store*/, int /*place*/) {
                return Assignment{Training::Daily, task_of(daily_puzzle(number)), number};
            }};
}

Course challenge_course(const Challenge& challenge, const Puzzle& puzzle, Date today,
                        Language language) {
    const int current = daily_puzzle_number(today);
    // One that names no day may still be today's.
    std::optional<int> day = puzzle_day(challenge).value_or(current);
    if (daily_puzzle(*day).id != puzzle.id) day.reset();
    Course course;
    if (day && is_current(*day, current)) {
        course = daily_course(today + (*day - current), language);
    } else {
        TaskFields task = task_of(puzzle);
        task[kChallengeKey] = std::to_string(challenge.id);
        course = {.training = Training::Challenge,
                  .id = kChallengeMode,
                  .title = tr(language, kChallenge),
                  .length = 1,
                  .assign = [task, day](const Store& /*store*/, int /*place*/) {
                      return Assignment{Training::Challenge, task, day};
                  }};
    }
    course.rival = challenge;
    return course;
}

Course streak_course(Language language) {
    return run_course(Training::Streak, tr(language, {"Streak", "연속 풀기"}));
}

Course rush_course(Language language) {
    return run_course(Training::Rush, tr(language, {"Rush", "3분 도전"}));
}

Course file_course(std::shared_ptr<const PuzzleSet> set, std::string name) {
    return {.training = Training::File,
            .id = name,
            .title = std::move(name),
            .assign = [set = std::move(set)](const Store& store,
                                             int /*place*/) -> std::optional<Assignment> {
                if (set->good > set->puzzles.size()) {
                    return nearest_unseen(Training::File, *set, store);
                }
                const SchoolRecord& record = school_record(store);
                const auto is_new = [&](const ListedPuzzle& listed) {
                    return !record.has_seen(listed.cells().id);
                };
                const auto next = std::ranges::find_if(set->puzzles, is_new);
                if (next == set->puzzles.end()) return std::nullopt;
                return Assignment{Training::File, task_of(next->puzzle())};
            }};
}

Course mistake_course(std::vector<Mistake> mistakes, Language language) {
    const auto looks = std::make_shared<Looks>();
    return {.training = Training::Mistake,
            .id = "mistakes",
            .title = tr(language, {"Your mistakes", "내 실수"}),
            .length = static_cast<int>(mistakes.size()),
            .assign = [mistakes, looks](
                          const Store& store,
                          int place) { return assign_mistake(store, mistakes[place], *looks); },
            .mistakes = std::move(mistakes),
            .looks = looks};
}

Course retry_course(const Study& study, const std::vector<NodeId>& moves, Language language) {
    std::vector<TaskFields> tasks;
    for (const NodeId move : moves) {
        const Verdict* verdict = study.verdict_at(move);
        const Evaluation* before = study.evaluation_at(study.game().node(move).parent);
        if (verdict == nullptr || before->line.empty()) continue;
        tasks.push_back(mistake_task(study.game(), move, *before, *study.evaluation_at(move)));
        if (verdict->reason) continue;
        for (const char* blame : {"played", "marks", "themes", "en", "ko"})
            tasks.back().erase(blame);
    }
    return {.training = Training::Retry,
            .id = "retry",
            .title = tr(language, {"Try again", "다시 풀기"}),
            .length = static_cast<int>(tasks.size()),
            .assign = [tasks](const Store& /*store*/, int place) -> std::optional<Assignment> {
                if (tasks.empty()) return std::nullopt;
                return Assignment{Training::Retry, tasks[place]};
            }};
}

Course habit_course(const Insights& insights, const HabitCost& habit, Language language) {
    std::vector<Mistake> own;
    for (const Example& example : habit.examples) {
        if (std::ssize(own) < kOwnPositions)
            own.push_back({insights.games[example.game].id, example.ply});
    }
    const auto looks = std::make_shared<Looks>();
    return {.training = Training::Mistake,
            .id = fmt::format("habit {}", motif_key(habit.habit.motif)),
            .title = habit_title(habit.habit, language),
            .length = static_cast<int>(own.size()) + kLikePuzzles,
            .assign =
                [own, looks, theme = theme_like(habit.habit.motif)](const Store& store, int place) {
                    return place < std::ssize(own)
                               ? assign_mistake(store, own[place], *looks)
                               : nearest_unseen(Training::Theme, bundled_puzzles(), store, theme);
                },
            .mistakes = own,
            .looks = looks};
}

}  // namespace madang::chess
