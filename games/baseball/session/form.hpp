// A game as the store keeps it.
#pragma once

#include <optional>
#include <string_view>

#include "engine/store/saved_game.hpp"
#include "games/baseball/rules/game.hpp"

namespace madang::baseball {

inline constexpr std::string_view kVariantKey = "variant";

GameFilter all_games();
GameFilter games_of(Mode mode);

std::optional<Mode> parse_mode(std::string_view id);
// The number of digits and their range: "3:1-9".
std::string variant_id(Variant variant);
std::optional<Variant> parse_variant(std::string_view id);
// What the next game takes over from a saved one: the variant, the innings and the strength.
Setup rules_of(const Fields& setup);

// A game with the moves that made it, which the rules do not keep.
class Transcript {
public:
    explicit Transcript(const Setup& setup) : game_(setup) {}

    bool play(const Move& move);
    void undo();
    void give_own(const Code& own);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

private:
    void replay(const Setup& setup);

    Game game_;
    std::vector<Move> moves_;
};

struct Form {
    using Game = Transcript;

    static std::optional<Transcript> read(const SavedGame& record);
    static SavedGame write(const Transcript& transcript);
};

Outcome outcome_of(const Game& game);
// The pitches that the game took: the computer's if it played alone, else the player's.
int score_of(const Game& game);

}  // namespace madang::baseball
