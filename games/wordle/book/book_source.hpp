// Where a game's words come from: the bundled lists, or the player's own files.
#pragma once

#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "engine/platform/text_file.hpp"
#include "games/wordle/book/shelf.hpp"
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
    // Of the player's files; empty when none was named.
    std::string encoding{};
    // The bundled book, which is `en` unless named. With `words` it only sets their shape, which is
    // otherwise the file's own.
    std::optional<BookId> book{};
};

struct BadWordFile {
    std::string path;
    WordListError error;
    WordShape shape{};  // that its words were to have
};

using BookError = std::variant<FileError, BadWordFile>;

// Adds to `strays` for each file that is not in its encoding, which may be why it fails.
tl::expected<WordBook, BookError> open_book(const BookSource& source,
                                            std::vector<StrayBytes>* strays = nullptr);

}  // namespace madang::wordle
