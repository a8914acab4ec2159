// The wording that the console and the window share.
#pragma once

#include <string>

#include "engine/core/language.hpp"
#include "games/wordle/book/book_source.hpp"
#include "games/wordle/book/meaning.hpp"
#include "games/wordle/rules/game.hpp"

namespace madang::wordle {

std::string describe(const Refusal& refusal, Language language);
std::string describe(const BookError& error, Language language);
// "noun · a slow mammal that hangs from trees"
std::string describe(const Meaning& meaning, Language language);

}  // namespace madang::wordle
