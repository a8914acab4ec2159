#include "games/chess/school/session/progress.hpp"

#include "engine/core/scan.hpp"
#include "engine/platform/locale.hpp"

namespace madang::chess {
namespace {

// A puzzle's rating is an estimate. One whose theme was given away says still less of the solver.
constexpr double kPuzzleDeviation = 150;
constexpr double kThemedDeviation = 450;
constexpr int kHighestPuzzleRating = 4000;
constexpr std::int64_t kEndOfTime = std::int64_t{1} << 53;

void schedule(SchoolRecord& record, GameId attempt, const SchoolRecord::Fact& fact) {
    const auto grade = static_cast<Grade>(std::clamp(fact.score, 1, 4));
    const auto [entry, is_new] = record.repetitions.try_emplace(
        fingerprint_of(fact.card),
        Repetition{Memory::first(grade, fact.day), fact.day, attempt, fact.from_a_game,
                   fact.training == Training::Opening});
    entry->second.last_stored = std::max(entry->second.last_stored, fact.stored);
    if (!is_new) entry->second.memory = entry->second.memory.after(grade, fact.day);
}

void add_puzzle(SchoolRecord& record, GameId attempt, const SchoolRecord::Fact& fact) {
    const bool won = fact.outcome == madang::Outcome::Won;
    record.solved += won ? 1 : 0;
    for (std::string_view rest = fact.themes; !rest.empty();) {
        ThemeRecord& theme = record.themes[std::string(take_until(rest, ' '))];
        ++theme.tried;
        theme.solved += won ? 1 : 0;
    }
    if (fact.training == Training::Streak || fact.training == Training::Rush) {
        PuzzleRun& run = fact.training == Training::Rush ? record.rush : record.streak;
        run = run.continued(fact.run);
        ++(won ? run.solved : run.missed);
        run.best = std::max(run.best, run.solved);
    } else if (fact.training != Training::File && fact.training != Training::Challenge &&
               fact.outcome != madang::Outcome::Finished) {
        if (record.rating.steps.empty()) record.rating = RatingHistory::from(fact.claimed);
        record.rating.add(attempt, fact.rating,
                          fact.training == Training::Theme ? kThemedDeviation : kPuzzleDeviation,
                          won ? 1 : 0);
    }
}

}  // namespace

void date_attempt(TaskFields& task, const Store& store, Date today) {
    const SchoolRecord& record = school_record(store);
    task["on"] = today.iso();
    task["follows"] = std::to_string(record.latest);
    if (record.rating.steps.empty()) task["claimed"] = std::to_string(claimed_strength(store));
}

std::optional<SchoolRecord::Fact> SchoolRecord::fact_of(const GameSummary& attempt) {
    const std::optional<Training> training = parse_training(attempt.mode);
    if (!training || training == Training::Retry) return std::nullopt;
    const auto rating_in = [&](std::string_view key, int usual) {
        return std::clamp(int_field(attempt.setup, key).value_or(usual), 0, kHighestPuzzleRating);
    };
    // Whatever the clock said, an attempt comes after those that its device had seen.
    const auto follows = parse_number(field(attempt.setup, "follows"), std::int64_t{0}, kEndOfTime);
    const std::optional<Date> day = Date::parse(field(attempt.setup, "on"));
    return Fact{.order = follows ? Order{std::max(attempt.started, *follows + 1), 0}
                                 : Order{attempt.started, attempt.updated},
                .training = *training,
                .card = field(attempt.setup, "card"),
                .day = day ? *day : local_date(attempt.started / 1000),
                .outcome = attempt.outcome,
                .score = attempt.score,
                .rating = rating_in("rating", 1500),
                .claimed = rating_in("claimed", 0),
                .themes = field(attempt.setup, "themes"),
                .from_a_game = attempt.setup.contains("worth"),
                .stored = attempt.updated,
                .run = parse_number<std::int64_t>(field(attempt.setup, "run")).value_or(0)};
}

void SchoolRecord::add(GameId attempt, const Fact& fact) {
    latest = std::max(latest, fact.order.first);
    if (fact.training == Training::Lesson) {
        stars[fact.card] = std::clamp(fact.score, std::max(stars[fact.card], 1), 3);
    } else if (fact.training == Training::Mistake || fact.training == Training::Opening) {
        schedule(*this, attempt, fact);
    } else if (seen.insert(fingerprint_of(fact.card)).second) {
        add_puzzle(*this, attempt, fact);
        if (fact.outcome == madang::Outcome::Lost) schedule(*this, attempt, fact);
    }
}

int SchoolRecord::exercises_done(const Lesson& lesson) const {
    return static_cast<int>(std::ranges::count_if(lesson.exercises, [this](const TaskFields& task) {
        return stars.contains(field(task, "card"));
    }));
}

int SchoolRecord::stars_of(const Lesson& lesson) const {
    const auto count = static_cast<int>(lesson.exercises.size());
    if (count == 0 || exercises_done(lesson) < count) return 0;
    int sum = 0;
    for (const TaskFields& task : lesson.exercises) sum += stars.at(field(task, "card"));
    // One small slip in a lesson is forgiven.
    return std::min((sum + (count > 2 ? 1 : 0)) / count, 3);
}

const Repetition* SchoolRecord::repetition_of(std::string_view card) const {
    const auto found = repetitions.find(fingerprint_of(card));
    return found == repetitions.end() ? nullptr : &found->second;
}

Glicko puzzle_rating(const Store& store) {
    const RatingHistory& rating = school_record(store).rating;
    return rating.steps.empty() ? RatingHistory::from(claimed_strength(store)).now : rating.now;
}

const Lesson* next_lesson(const Store& store) {
    const RatingHistory played = read_rating(store);
    const int claim = claimed_strength(store);
    const bool by_games = claim > 0 ? !played.now.is_provisional() : !played.steps.empty();
    const int level = by_games ? played.now.rounded() : claim;
    const auto reached =
        std::ranges::upper_bound(kChapters, std::max(level, 0), {}, &Chapter::rating);
    const auto start = static_cast<std::size_t>(reached - kChapters.begin()) - 1;
    const SchoolRecord& record = school_record(store);
    const Lesson* earlier = nullptr;
    for (const Lesson& lesson : all_lessons()) {
        if (record.stars_of(lesson) > 0) continue;
        if (lesson.chapter >= start) return &lesson;
        if (earlier == nullptr || earlier->chapter < lesson.chapter) earlier = &lesson;
    }
    return earlier;
}

const SchoolRecord& school_record(const Store& store, Wait wait) {
    return figures<SchoolRecord>(store, wait);
}

}  // namespace madang::chess

template madang::Kept<madang::chess::SchoolRecord>& madang::kept(const Store&, const std::string&);
