// The one-line dictionary that comes with the bundled answers.
#pragma once

#include <optional>
#include <string>

#include "games/wordle/rules/word.hpp"

namespace madang::wordle {

struct Meaning {
    std::string english;
    std::string korean;
};

// Reads the file each time: it is wanted once a game, and is better not kept in memory.
std::optional<Meaning> look_up_meaning(Word word);

}  // namespace madang::wordle
