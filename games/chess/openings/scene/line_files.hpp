// A repertoire into and out of PGN, such as a lichess study's.
#pragma once

#include "engine/app/context.hpp"
#include "engine/ui/control.hpp"
#include "games/chess/openings/repertoire/repertoire.hpp"

namespace madang::chess {

inline constexpr std::size_t kLargestLinesFile = std::size_t{4} << 20U;

struct LinesOffer {
    Color side = Color::White;  // The likelier one, unless a study says from which it is seen.
    std::function<void(std::vector<GameTree>, Color)> on_add;
    // For a file that was no repertoire after all.
    Action on_open_as_games;
};

// Says what the text holds, and asks whose lines they are: "as-white", "as-black" or "as-games".
void offer_lines(Context& context, std::string_view pgn, const LinesOffer& offer);
// The list "chapters".
void choose_chapter(Context& context, std::span<const GameTree> chapters,
                    std::function<void(const Position&)> on_choose);

}  // namespace madang::chess
