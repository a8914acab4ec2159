// What the `solve` and `review` commands share.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "engine/cli/console.hpp"
#include "games/wordle/coach/progress.hpp"
#include "games/wordle/rules/game.hpp"

namespace madang::wordle {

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
