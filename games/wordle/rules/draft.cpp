#include "games/wordle/rules/draft.hpp"

#include <utility>

#include "engine/core/unicode.hpp"

namespace madang::wordle {
namespace {

// By key, from A to Z.
constexpr std::u32string_view kPlainKeys = U"ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
constexpr std::u32string_view kShiftKeys = U"ㅁㅠㅊㅇㄸㄹㅎㅗㅑㅓㅏㅣㅡㅜㅒㅖㅃㄲㄴㅆㅕㅍㅉㅌㅛㅋ";

}  // namespace

Cells typed_by(char key, bool shift, Alphabet alphabet) {
    const auto latin = to_cells({&key, 1}, Alphabet::Latin);
    if (!latin || alphabet == Alphabet::Latin) return latin.value_or(Cells{});
    const char32_t jamo = (shift ? kShiftKeys : kPlainKeys)[letter_index(latin->letters[0])];
    return to_cells(to_utf8(jamo), alphabet).value();
}

bool Draft::press(char key, bool shift) {
    return add(typed_by(key, shift, shape_.alphabet));
}

bool Draft::erase() {
    if (cells_.letters.empty()) return false;
    cells_.letters.pop_back();
    // Only a pair that still has its second letter stays doubled.
    cells_.doubled &= ((1U << cells_.letters.size()) - 1) / 2;
    return true;
}

tl::expected<void, WordError> Draft::fill(std::string_view text) {
    auto cells = to_cells(trim(to_plain(text)), shape_.alphabet);
    if (!cells) return tl::unexpected(WordError::NotLetters);
    if (cells->letters.size() > shape_.length) return tl::unexpected(WordError::WrongLength);
    cells_ = *std::move(cells);
    return {};
}

std::string Draft::spelling(const WordBook& book) const {
    const auto word = Word::parse(text(), shape_);
    return word ? book.find(*word).value_or(*word).text() : text();
}

bool Draft::add(const Cells& more) {
    if (more.letters.empty() || letters().size() + more.letters.size() > shape_.length)
        return false;
    cells_.append(more);
    return true;
}

}  // namespace madang::wordle
