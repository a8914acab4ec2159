// Short descriptions of games, for the header, the menu card and the history.
#pragma once

#include <string>

#include "games/common/scene/game_module.hpp"
#include "games/wordle/session/session.hpp"

namespace madang::wordle {

inline constexpr Phrase kRaceTitle{"Wordle race", "워들 경주"};
inline constexpr Phrase kTitle{"Wordle", "워들"};
inline constexpr Phrase kWordBook{"Word book", "워들 종류"};
inline constexpr Phrase kPractice{"Practice", "연습"};
inline constexpr Phrase kWithHints{"with hints", "힌트 사용"};
inline constexpr Phrase kHardMode{"Hard mode", "하드 모드"};
inline constexpr Phrase kSetAWord{"Set a friend a word", "친구에게 단어 내기"};

Emblem emblem_of(BookId book);
Phrase screen_title(BookId book);
// How far the day's word has got.
std::string today_line(const std::optional<SavedGame>& game, Language language);
// "#252 · 26 Feb 2022 · hard"; if `brief`, "#252*".
std::string round_subtitle(const Session& session, int today, bool brief, Language language);
// "#252 · SPILL · solved in 4"
std::string history_line(const GameSummary& game, Language language);
CardStatus card_status(const Store& store, int today, Language language);

// Today's row for each book, which does not open yet.
std::array<DailyPuzzle, kBooks.size()> daily_rows(Context& context);

}  // namespace madang::wordle
