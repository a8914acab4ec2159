// How Wordle appears in the store. These names are in players' files, so they never change.
#pragma once

#include <optional>

#include "engine/store/saved_game.hpp"
#include "games/wordle/rules/game.hpp"

namespace madang::wordle::saved {

inline constexpr const char* kKind = "wordle";

// Modes. Only a daily game counts towards the streak.
inline constexpr const char* kDaily = kDailyMode;
inline constexpr const char* kArchive = "archive";
inline constexpr const char* kPractice = "practice";
inline constexpr const char* kCustomDay = "custom";
inline constexpr const char* kCustomPractice = "custom-practice";

// The set-up. A flag is "1" or absent.
inline constexpr const char* kAnswer = "answer";
inline constexpr const char* kHard = "hard";
inline constexpr const char* kHinted = "hinted";
// Only for a custom book: its fingerprint, and the files that it was read from.
inline constexpr const char* kBook = "book";
inline constexpr const char* kWordsFile = "words";
inline constexpr const char* kGuessesFile = "guesses";
inline constexpr const char* kEncoding = "encoding";

// Settings.
inline constexpr const char* kHardSetting = "wordle.hard";
inline constexpr const char* kStrictSetting = "wordle.strict";

}  // namespace madang::wordle::saved

namespace madang::wordle {

// A game, and what it is played as.
struct Round {
    Game game;
    std::string mode;
    std::optional<int> day;
    Fields book;  // Its part of the set-up; empty for the bundled answers.
    bool hinted = false;

    tl::expected<Row, Refusal> play(std::string_view text, const WordBook& words) {
        return game.play(text, words);
    }
};

struct Form {
    using Game = Round;

    static std::optional<Round> read(const SavedGame& game);
    static SavedGame write(const Round& round);
    static bool played(const SavedGame& game) {
        return !game.moves.empty() || game.setup.contains(saved::kHinted);
    }
};

}  // namespace madang::wordle
