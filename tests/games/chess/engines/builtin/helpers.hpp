// Positions from text, and whole games between two choosers of moves.
#pragma once

#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/opponents/player.hpp"
#include "games/chess/rules/game.hpp"
#include "games/chess/rules/movegen.hpp"
#include "tests/games/chess/rules/positions.hpp"

namespace madang::chess {

inline Position at(std::string_view fen) {
    return parse_fen(fen).value();
}

inline Move move_in(const Position& position, std::string_view text) {
    return parse_uci(position, text).value();
}

inline std::string text_of(Move move) {
    return to_uci(move, Variant::Standard);
}

using Chooser = std::function<Move(const Turn&)>;

inline Chooser at_level(int level, std::uint64_t seed) {
    return [player = std::make_shared<Player>(level, Random(seed))](const Turn& turn) {
        return player->choose(turn);
    };
}

inline Chooser at_random(std::uint64_t seed) {
    return [random = Random(seed)](const Turn& turn) mutable {
        return random.pick(legal_moves(turn.position));
    };
}

inline Game play_out(const Position& start, const Chooser& white, const Chooser& black) {
    Game game(start);
    while (!game.is_over()) {
        const Chooser& mover = game.position().turn() == Color::White ? white : black;
        if (!game.play(mover(Turn::in(game)))) throw std::logic_error("an illegal move was chosen");
    }
    return game;
}

// The share of the points that `level` takes, with colours alternating. Level 0 moves at random.
inline double match_score(int level, int opponent, int games) {
    double points = 0;
    for (int round = 0; round < games; ++round) {
        const Color side = kColors[round % 2];
        ByColor<Chooser> players;
        players[side] = at_level(level, round);
        players[opposite(side)] =
            opponent == 0 ? at_random(games + round) : at_level(opponent, games + round);
        const Result result = play_out({}, players[Color::White], players[Color::Black]).result();
        points += result == Result::Draw ? 0.5 : (result == win_for(side) ? 1 : 0);
    }
    return points / games;
}

// The positions of one game of random moves.
inline std::vector<Position> random_positions(std::uint64_t seed) {
    const Position start = Position::chess960(Random(seed).below(kChess960Count));
    return play_out(start, at_random(seed), at_random(~seed)).positions();
}

}  // namespace madang::chess
