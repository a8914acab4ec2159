#include "games/wordle/scene/coach_wording.hpp"

namespace madang::wordle {
namespace {

constexpr int kStrongSkill = 90;
constexpr int kFairSkill = 70;

std::string counted(std::size_t count) {
    return with_commas(static_cast<std::int64_t>(count));
}

}  // namespace

std::string narrowing(const Row& row, std::size_t before, std::size_t after, Language language) {
    if (row.feedback.is_win()) {
        return tr(language, {"found among {} [word|words]", "후보 {}개 중 정답"}, counted(before));
    }
    return tr(language, {"{} → {} [word|words]", "후보 {} → {}개"}, counted(before),
              counted(after));
}

std::string remark(const GuessReview& grade, std::size_t index, Language language) {
    if (grade.skill >= kStrongSkill) {
        return index == 0 ? tr(language, {"A strong opener.", "좋은 첫 단어입니다."})
                          : tr(language, {"Well chosen.", "잘 골랐습니다."});
    }
    if (grade.skill >= kFairSkill) return tr(language, {"A fair choice.", "무난한 선택입니다."});
    return tr(language,
              {"The review will show a better split.", "더 나은 단어는 복기에서 알려 드립니다."});
}

std::string verdict(const GuessReview& grade, Language language) {
    if (grade.suggestion == grade.row.guess) {
        if (grade.words_before == 1)
            return tr(language, {"The only word left.", "하나 남은 단어였습니다."});
        if (grade.proven) return tr(language, {"No guess was better.", "최선의 선택이었습니다."});
        return tr(language,
                  {"The coach found nothing better.", "코치도 더 나은 단어를 찾지 못했습니다."});
    }
    const std::string word = grade.suggestion.upper_text();
    const std::string advice = grade.proven
                                   ? tr(language, {"Best guess: {}", "최선의 단어: {}"}, word)
                                   : tr(language, {"Coach's pick: {}", "코치의 추천: {}"}, word);
    return advice + '\n' +
           tr(language,
              {"Expect {:.2f} guesses; with yours, {:.2f}", "예상 {:.2f}회 (내 단어는 {:.2f}회)"},
              grade.suggestion_outlook.expected_guesses, grade.outlook.expected_guesses);
}

std::string remaining_words(const GuessReview& grade, Language language) {
    std::string list;
    for (const Word word : grade.remaining) list += (list.empty() ? "" : ", ") + word.text();
    return tr(language, {"Left: {}", "남은 단어: {}"}, list);
}

std::string hint_text(const Adviser& adviser, Language language) {
    std::string text =
        tr(language, {"{} [word is|words are] still possible.", "가능한 단어가 {}개 남았습니다."},
           counted(adviser.words_left_now()));
    if (adviser.hint_step() == HintStep::Count) return text;

    const auto& hint = adviser.hint();
    if (!hint) return text + '\n' + tr(language, {"Thinking…", "생각하는 중…"});
    text +=
        '\n' + tr(language, {"The letter {} is worth trying.", "{}[이|가] 든 단어를 넣어 보세요."},
                  to_upper(hint->letter));
    if (adviser.hint_step() == HintStep::Letter) return text;

    const std::string word = hint->guess.upper_text();
    return text + '\n' +
           (hint->proven
                ? tr(language, {"The best guess is {}.", "최선의 단어는 {}입니다."}, word)
                : tr(language, {"The coach would play {}.", "코치의 추천은 {}입니다."}, word));
}

Phrase hint_button_label(HintStep shown) {
    if (shown == HintStep::Count) return {"Hint: a letter", "힌트: 글자 하나"};
    if (shown == HintStep::Letter) return {"Hint: a whole guess", "힌트: 추천 단어"};
    return {"Hint", "힌트"};
}

}  // namespace madang::wordle
