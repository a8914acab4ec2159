// The console's picture of the board, and the words that its commands take.
#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "engine/core/language.hpp"
#include "games/chess/rules/material.hpp"

namespace madang::chess {

// Black in upper case and White in lower case, the opposite of FEN.
std::string board_diagram(const Board& board);

// Reads a command's arguments in order. The first fault is kept; after it, values mean nothing.
class ConsoleWords {
public:
    ConsoleWords(std::string_view text, Language language) : rest_(text), language_(language) {}

    // Colours and pieces may be named in either language.
    Color color();
    PieceType piece_type();
    Square square();
    SortOrder order();  // Descending unless one is named.
    std::string_view rest();

    // Fails with `usage` when there were too few or too many words.
    [[nodiscard]] tl::expected<void, std::string> finish(std::string_view usage);

private:
    std::string next();
    void fail(Phrase phrase, std::string_view word);

    std::string_view rest_;
    Language language_;
    std::string fault_;
    bool ran_out_ = false;
};

}  // namespace madang::chess
