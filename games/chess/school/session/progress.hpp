// What the saved attempts add up to. Only the first attempt at a puzzle rates it, and only the
// first of a day moves its schedule, so one that has come in twice counts once.
#pragma once

#include "games/chess/school/lessons.hpp"
#include "games/chess/school/session/attempt_form.hpp"
#include "games/chess/session/rating.hpp"
#include "games/common/figures/figures.hpp"

namespace madang::chess {

struct ThemeRecord {
    int tried = 0;
    int solved = 0;
};

// A position that is being learnt.
struct Repetition {
    Memory memory;
    Date begun;
    GameId attempt = 0;  // The first, which holds its task.
    bool from_a_game = false;
    bool in_repertoire = false;
    std::int64_t last_stored = 0;  // The last attempt's place among the store's results.
};

// A streak or a rush: harder and harder puzzles, until too many are missed.
struct PuzzleRun {
    int lives = 1;
    std::int64_t began = 0;  // Tells one rush from the next.
    int solved = 0;
    int missed = 0;
    int best = 0;  // Of all such runs.

    [[nodiscard]] bool is_over() const { return missed >= lives; }
    // The one in which a further puzzle would count.
    [[nodiscard]] PuzzleRun continued(std::int64_t begun) const {
        return begun == began && !is_over() ? *this : PuzzleRun{lives, begun, 0, 0, best};
    }
};

struct SchoolRecord {
    static constexpr FigureSource kSource{"school", 3, kTrainingKind};
    struct Fact {
        Order order;
        Training training = Training::Rated;
        std::string card;
        Date day;
        madang::Outcome outcome = madang::Outcome::Won;
        int score = 0;
        int rating = 0;
        int claimed = 0;
        std::string themes;
        bool from_a_game = false;
        std::int64_t stored = 0;
        std::int64_t run = 0;
    };
    static std::optional<Fact> fact_of(const GameSummary& attempt);
    void add(GameId attempt, const Fact& fact);

    // 0 until each of its exercises is solved.
    [[nodiscard]] int stars_of(const Lesson& lesson) const;
    [[nodiscard]] int exercises_done(const Lesson& lesson) const;
    [[nodiscard]] bool has_seen(std::string_view card) const {
        return seen.contains(fingerprint_of(card));
    }
    // Null unless it is being learnt.
    [[nodiscard]] const Repetition* repetition_of(std::string_view card) const;

    RatingHistory rating;
    int solved = 0;
    std::map<std::string, ThemeRecord, std::less<>> themes;
    std::map<std::string, int, std::less<>> stars;  // The best, by card.
    // These two go by the fingerprints of cards.
    std::unordered_set<std::uint64_t> seen;
    std::unordered_map<std::uint64_t, Repetition> repetitions;
    // The latest of each.
    PuzzleRun streak;
    PuzzleRun rush{.lives = 3};
    std::int64_t latest = 0;  // Where the last attempt stands in their order.
};

const SchoolRecord& school_record(const Store& store, Wait wait = Wait::Briefly);
// Before the first rated puzzle, it is what the player has claimed.
Glicko puzzle_rating(const Store& store);

// The first without stars from the chapter of the player's level on, or failing that before it.
// Null once all have stars.
const Lesson* next_lesson(const Store& store);

// Notes in a new attempt's task what it is to count by.
void date_attempt(TaskFields& task, const Store& store, Date today);

}  // namespace madang::chess

extern template madang::Kept<madang::chess::SchoolRecord>& madang::kept(const Store&,
                                                                        const std::string&);
