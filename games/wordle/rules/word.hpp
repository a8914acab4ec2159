// A five-letter word. Holding one proves that it is exactly five letters from a to z.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace madang::wordle {

inline constexpr std::size_t kWordLength = 5;
inline constexpr std::size_t kAlphabetSize = 26;

// The place of a lower-case letter in the alphabet, from 0.
constexpr std::size_t letter_index(char letter) {
    return static_cast<std::size_t>(letter - 'a');
}

constexpr char to_upper(char letter) {
    return static_cast<char>(letter - 'a' + 'A');
}

enum class WordError : std::uint8_t { NotLetters, WrongLength };

class Word {
public:
    // Letter case is ignored.
    static tl::expected<Word, WordError> parse(std::string_view text);

    // Always lower case.
    [[nodiscard]] char operator[](std::size_t place) const { return letters_[place]; }
    [[nodiscard]] auto begin() const { return letters_.begin(); }
    [[nodiscard]] auto end() const { return letters_.end(); }

    [[nodiscard]] std::string text() const { return {begin(), end()}; }
    [[nodiscard]] std::string upper_text() const;

    friend auto operator<=>(const Word&, const Word&) = default;

private:
    Word() = default;

    std::array<char, kWordLength> letters_{};
};

}  // namespace madang::wordle
