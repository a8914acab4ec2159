// The four bundled books. Nothing here reads a file.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/wordle/rules/alphabet.hpp"

namespace madang::wordle {

enum class BookId : std::uint8_t { En, Easy, Ko, Ko5 };

inline constexpr std::array kBooks{BookId::En, BookId::Easy, BookId::Ko, BookId::Ko5};

// As on the command line and in saved data.
constexpr std::string_view book_name(BookId book) {
    constexpr std::array<std::string_view, kBooks.size()> kNames{"en", "easy", "ko", "ko5"};
    return kNames[static_cast<std::size_t>(book)];
}

constexpr std::optional<BookId> book_named(std::string_view name) {
    for (const BookId book : kBooks) {
        if (book_name(book) == name) return book;
    }
    return std::nullopt;
}

constexpr WordShape book_shape(BookId book) {
    if (book == BookId::Ko) return kSixJamo;
    return book == BookId::Ko5 ? kFiveJamo : kFiveLetters;
}

// The book that a player's own words of this shape are most like.
constexpr BookId book_with(WordShape shape) {
    if (shape.alphabet == Alphabet::Latin) return BookId::En;
    return shape == kFiveJamo ? BookId::Ko5 : BookId::Ko;
}

}  // namespace madang::wordle
