// Wordle's options, read the same way for the window, the console game and the tools.
#pragma once

#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "engine/cli/command.hpp"
#include "engine/core/date.hpp"
#include "games/wordle/book/book_source.hpp"

namespace madang::wordle {

std::vector<Option> game_options();

BookSource book_source(const Arguments& arguments);

// Each error is a message for the player. The first warns of files that are not in their encoding.
tl::expected<WordBook, std::string> chosen_book(const Arguments& arguments, Console& console);
tl::expected<std::optional<Date>, std::string> chosen_date(const Arguments& arguments,
                                                           Language language);

}  // namespace madang::wordle
