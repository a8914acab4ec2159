#include "games/wordle/text/wording.hpp"

#include <array>
#include <utility>

#include "engine/core/unicode.hpp"

namespace madang::wordle {
namespace {

constexpr std::array<Phrase, kWordLength> kOrdinals{{
    {"1st", "첫 번째"},
    {"2nd", "두 번째"},
    {"3rd", "세 번째"},
    {"4th", "네 번째"},
    {"5th", "다섯 번째"},
}};

constexpr std::array<std::pair<std::string_view, Phrase>, 7> kPartsOfSpeech{{
    {"noun", {"noun", "명사"}},
    {"verb", {"verb", "동사"}},
    {"adj", {"adjective", "형용사"}},
    {"adv", {"adverb", "부사"}},
    {"prep", {"preposition", "전치사"}},
    {"pron", {"pronoun", "대명사"}},
    {"interj", {"interjection", "감탄사"}},
}};

constexpr std::size_t kLongestPathShown = 200;

struct Wording {
    Language language;

    std::string operator()(WordError error) const {
        if (error == WordError::NotLetters) {
            return tr(language, {"Use only the letters A to Z", "영문자만 입력할 수 있습니다"});
        }
        return tr(language, {"A guess must have five letters", "다섯 글자를 입력해야 합니다"});
    }

    std::string operator()(const NotInBook& fault) const {
        return tr(language, {"{} is not in the word list", "단어 목록에 없는 단어입니다: {}"},
                  fault.guess.upper_text());
    }

    std::string operator()(const HardModeFault& fault) const { return std::visit(*this, fault); }

    std::string operator()(const GreenMoved& fault) const {
        return tr(language, {"{} letter must be {}", "{} 글자는 {}[이어야|여야] 합니다"},
                  kOrdinals[fault.place].in(language), to_upper(fault.letter));
    }

    std::string operator()(const LetterMissing& fault) const {
        const char letter = to_upper(fault.letter);
        if (fault.copies == 1) {
            return tr(language, {"Guess must contain {}", "{}[이|가] 들어가야 합니다"}, letter);
        }
        return tr(language,
                  {"Guess must contain {0} {1} times", "{0}[이|가] {1}번 들어가야 합니다"}, letter,
                  fault.copies);
    }

    std::string operator()(const FileError& error) const {
        return madang::describe(error, language);
    }

    std::string operator()(const BadWordFile& file) const {
        const std::string path = printable(file.path, kLongestPathShown);
        const WordListError& error = file.error;
        if (error.kind == WordListError::Kind::NoWords) {
            return tr(language, {"{} holds no words", "{} 파일에 단어가 하나도 없습니다"}, path);
        }
        if (error.kind == WordListError::Kind::TooManyWords) {
            return tr(language,
                      {"{}, line {}: a word list may hold at most {} words",
                       "{} {}번째 줄: 단어는 {}개까지만 넣을 수 있습니다"},
                      path, error.line, with_commas(kMaxListWords));
        }
        return tr(language,
                  {"{}, line {}: \"{}\" is not a word of five letters from A to Z",
                   "{} {}번째 줄: 영문 다섯 글자 단어가 아닙니다: \"{}\""},
                  path, error.line, printable(error.found));
    }
};

}  // namespace

std::string describe(const Refusal& refusal, Language language) {
    return std::visit(Wording{language}, refusal);
}

std::string describe(const BookError& error, Language language) {
    return std::visit(Wording{language}, error);
}

std::string describe(const Meaning& meaning, Language language) {
    for (const auto& [code, name] : kPartsOfSpeech) {
        if (code == meaning.part_of_speech) {
            return fmt::format("{} · {}", name.in(language), meaning.gloss);
        }
    }
    return meaning.gloss;
}

}  // namespace madang::wordle
