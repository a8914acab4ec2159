#include "games/mukjjippa/text/wording.hpp"

#include <algorithm>
#include <array>

#include "engine/core/unicode.hpp"

namespace madang::mukjjippa {
namespace {

// Each table is in the order of its enum.
constexpr std::array kHandNames{Phrase{"rock", "바위"}, Phrase{"paper", "보"},
                                Phrase{"scissors", "가위"}};
constexpr std::array kChants{Phrase{"muk", "묵"}, Phrase{"ppa", "빠"}, Phrase{"jji", "찌"}};
constexpr std::array kLevelNames{Phrase{"Casual", "기분파"}, Phrase{"Sharp", "눈치 백단"},
                                 Phrase{"Mind reader", "독심술사"}};
constexpr std::array kSituations{
    Phrase{"You {0} {1} times in 10.", "10번 중 {1}번은 {0}."},
    Phrase{"In the opening, you {0} {1} times in 10.", "가위바위보에서는 10번 중 {1}번 {0}."},
    Phrase{"When attacking, you {0} {1} times in 10.", "공격할 때는 10번 중 {1}번 {0}."},
    Phrase{"When defending, you {0} {1} times in 10.", "수비할 때는 10번 중 {1}번 {0}."},
    Phrase{"After losing the attack, you {0} {1} times in 10.",
           "공격권을 빼앗긴 직후에는 10번 중 {1}번 {0}."},
};
constexpr std::array kTendencies{
    Phrase{"throw rock", "바위를 내요"},
    Phrase{"throw paper", "보를 내요"},
    Phrase{"throw scissors", "가위를 내요"},
    Phrase{"keep the same hand", "같은 손을 다시 내요"},
    Phrase{"switch to the hand that beats your last one", "방금 낸 손을 이기는 손으로 바꿔요"},
    Phrase{"switch to the hand that loses to your last one", "방금 낸 손에 지는 손으로 바꿔요"},
    Phrase{"change hands", "다른 손으로 바꿔요"},
};

}  // namespace

Phrase hand_name(Hand hand) {
    return kHandNames.at(index_of(hand));
}

Phrase hand_chant(Hand hand) {
    return kChants.at(index_of(hand));
}

Phrase level_name(Level level) {
    return kLevelNames.at(static_cast<size_t>(level));
}

std::string describe(const Habit& habit, Language language) {
    // "10 times in 10" is said only when there was no exception.
    const int rounded = ((10 * habit.times) + (habit.chances / 2)) / habit.chances;
    const int in_ten = habit.times < habit.chances ? std::min(rounded, 9) : rounded;
    return tr(language, kSituations.at(static_cast<size_t>(habit.situation)),
              kTendencies.at(static_cast<size_t>(habit.tendency)).in(language), in_ten);
}

std::string describe(const ReplayError& error, Language language) {
    switch (error.kind) {
    case ReplayError::Kind::NotAHand:
        return tr(language,
                  {"Line {}, column {}: '{}' is not a hand. Use R, P and S.",
                   "{}번째 줄 {}번째 글자: '{}' 대신 R, P, S 중 하나를 써야 합니다."},
                  error.line, error.column, printable(to_utf8(error.character)));
    case ReplayError::Kind::NotTwoSides:
        return tr(language,
                  {"Line {}: a game is two strings of R, P and S, one for each side.",
                   "{}번째 줄: 한 줄에 양쪽이 낸 손(R, P, S)을 두 묶음으로 적어야 합니다."},
                  error.line);
    case ReplayError::Kind::UnequalSides:
        return tr(language,
                  {"Line {}: the two sides have different numbers of hands.",
                   "{}번째 줄: 양쪽이 낸 손의 개수가 다릅니다."},
                  error.line);
    case ReplayError::Kind::NoGames: break;
    }
    return tr(language, {"The file holds no games.", "파일에 게임 기록이 없습니다."});
}

}  // namespace madang::mukjjippa
