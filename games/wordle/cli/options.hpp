// Wordle's options and arguments, read the same way for the window, the console game and the tools.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "engine/cli/command.hpp"
#include "engine/cli/console.hpp"
#include "engine/core/date.hpp"
#include "games/wordle/book/book_source.hpp"
#include "games/wordle/coach/search/parallel.hpp"
#include "games/wordle/rules/game.hpp"

namespace madang::wordle {

std::vector<Option> game_options();

BookSource book_source(const Arguments& arguments);

// Each error is a message for the player. The first warns of files that are not in their encoding.
tl::expected<WordBook, std::string> chosen_book(const Arguments& arguments, Console& console);
tl::expected<std::optional<Date>, std::string> chosen_date(const Arguments& arguments,
                                                           Language language);

// Says which argument was refused, and why.
std::string describe_argument(std::string_view name, std::string_view text, const Refusal& refusal,
                              WordShape shape, Language language);

// The argument as a word that the book accepts, or a message for the player.
tl::expected<Word, std::string> accepted_word(std::string_view name, std::string_view text,
                                              const WordBook& book, Language language);

std::string joined(std::span<const Word> words, std::string_view separator);

// Shows a percentage whenever it changes.
Progress progress_on(Console& console);

}  // namespace madang::wordle
