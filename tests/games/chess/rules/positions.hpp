// Short ways to reach a position in a test.
#pragma once

#include <string_view>

#include "engine/core/random.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/rules/game.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {

inline constexpr std::string_view kKiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

inline Position position_of(std::string_view fen, Variant variant = Variant::Standard) {
    return parse_fen(fen, variant).value();
}

inline Game game_after(std::string_view moves, std::string_view fen = kStartFen) {
    Game game(position_of(fen));
    while (!moves.empty()) game.play(parse_move(game.position(), take_word(moves)).value());
    return game;
}

// Random moves from the standard start, a Chess960 start or a position rich in special moves.
inline Game random_game(std::uint64_t seed) {
    Random random(seed);
    const Position starts[] = {Position(), Position::chess960(random.below(kChess960Count)),
                               position_of(kKiwipete)};
    Game game(random.pick(starts));
    for (int plies = random.below(160); plies > 0 && !game.is_over(); --plies) {
        game.play(random.pick(legal_moves(game.position())));
    }
    return game;
}

}  // namespace madang::chess
