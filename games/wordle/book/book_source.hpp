// Where a game's words come from: the bundled lists, or the player's own files.
#pragma once

#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <variant>

#include "engine/core/text_file.hpp"
#include "games/wordle/rules/word_book.hpp"
#include "games/wordle/rules/word_list.hpp"

namespace madang::wordle {

struct BookSource {
    // The answers. Given a file, the bundled lists play no part.
    std::optional<std::string> words{};
    // More accepted guesses.
    std::optional<std::string> guesses{};
    // Accept nothing but the answers.
    bool strict = false;
};

struct BadWordFile {
    std::string path;
    WordListError error;
};

using BookError = std::variant<FileError, BadWordFile>;

tl::expected<WordBook, BookError> open_book(const BookSource& source);

}  // namespace madang::wordle
