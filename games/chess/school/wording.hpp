// The school's words: its themes, what a task asks, its hints and its explanations.
#pragma once

#include "games/chess/coach/motifs/point.hpp"
#include "games/chess/school/attempt.hpp"

namespace madang::chess {

struct PuzzleTheme {
    const char* key;  // As puzzle_themes() gives it.
    Phrase title;
    Phrase idea;
};

// The first that a puzzle has is the one to hint at.
inline constexpr auto kThemes = std::to_array<PuzzleTheme>({
    {"mateIn1",
     {"Mate in one", "한 수 메이트"},
     {"There is mate in one move.", "한 수 만에 체크메이트할 수 있어요."}},
    {"backRankMate",
     {"Back-rank mates", "백 랭크 메이트"},
     {"The king is shut in on its back rank.", "상대 킹이 끝줄에 갇혀 있어요."}},
    {"doubleCheck",
     {"Double checks", "더블 체크"},
     {"Can two pieces give check at once?", "두 기물로 한꺼번에 체크할 수 있을까요?"}},
    {"mateIn2",
     {"Mate in two", "두 수 메이트"},
     {"Look for mate. Start with the checks.", "체크메이트가 있어요. 체크부터 살펴보세요."}},
    {"discoveredAttack",
     {"Discovered attacks", "디스커버드 어택"},
     {"One of your pieces is in the way of another.",
      "내 기물 하나가 다른 기물의 길을 가리고 있어요."}},
    {"fork",
     {"Forks", "포크"},
     {"Look for one move that attacks two things.", "한 수로 둘을 공격해 보세요."}},
    {"skewer",
     {"Skewers", "스큐어"},
     {"Look for two pieces on one line.", "한 줄에 선 두 기물을 찾아보세요."}},
    {"pin",
     {"Pins", "핀"},
     {"A pinned piece cannot do its job.", "핀에 걸린 기물은 제 몫을 못 해요."}},
    {"trappedPiece",
     {"Trapped pieces", "갇힌 기물"},
     {"One of their pieces is short of squares.", "갈 곳이 없는 상대 기물이 있어요."}},
    {"deflection",
     {"Deflections", "수비 끌어내기"},
     {"Draw a guard away from its post.", "지키는 기물을 다른 데로 끌어내 보세요."}},
    {"hangingPiece",
     {"Hanging pieces", "공짜 기물"},
     {"Something is not guarded.", "지켜지지 않는 기물이 있어요."}},
    {"quietMove",
     {"Quiet moves", "조용한 수"},
     {"Not every strong move is a check or a capture.", "체크도 잡는 수도 아닌 수가 필요해요."}},
    {"defence",
     {"Defences", "수비"},
     {"What does your opponent threaten?", "상대가 뭘 노리고 있나요?"}},
    {"endgame",
     {"Endgames", "엔드게임"},
     {"Look at every check, capture and pawn move.",
      "체크, 잡는 수, 폰의 전진을 하나씩 살펴보세요."}},
});

// "White to move. Find the best move.", or the task's own words.
std::string request_text(const Attempt& attempt, Language language);
// Empty before a hint has been asked for.
std::string hint_text(const Attempt& attempt, Language language);

struct Moral {
    std::string text;
    std::optional<Point> point;
};

// Why the solution works, once it has been played.
Moral moral_of(const Attempt& attempt, Language language);

}  // namespace madang::chess
