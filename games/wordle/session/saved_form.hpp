// How Wordle appears in the store. These names are in players' files, so they never change.
#pragma once

namespace madang::wordle::saved {

inline constexpr const char* kKind = "wordle";

// Modes. Only a daily game counts towards the streak.
inline constexpr const char* kDaily = "daily";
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

// Settings.
inline constexpr const char* kHardSetting = "wordle.hard";
inline constexpr const char* kStrictSetting = "wordle.strict";

}  // namespace madang::wordle::saved
