// The computer's side of the table. An opponent is told of a throw only once both hands are shown,
// and choosing a hand neither takes the player's nor changes the opponent: it cannot cheat.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/random.hpp"
#include "games/mukjjippa/ai/predictor.hpp"

namespace madang::mukjjippa {

enum class Level : std::uint8_t { Casual, Sharp, MindReader };

inline constexpr std::array kLevels{Level::Casual, Level::Sharp, Level::MindReader};

// The name on the command line and in saved games: "casual", "sharp" or "mind-reader".
std::string_view level_id(Level level);
std::optional<Level> parse_level(std::string_view id);

class Opponent {
public:
    virtual ~Opponent() = default;

    // How likely it is to throw each hand next.
    [[nodiscard]] virtual Odds odds(Phase phase) const = 0;
    virtual void observe(const Round& round) = 0;

    [[nodiscard]] Hand choose(Phase phase, Random& random) const;

    // Remembering a player is observing their saved rounds again, oldest first.
    void study(std::span<const Round> rounds);
};

std::unique_ptr<Opponent> make_opponent(Level level);

// Throws `hands` in order, over and over. There must be at least one.
std::unique_ptr<Opponent> make_scripted_opponent(std::vector<Hand> hands);

// The computer's chance of winning the match after this throw, if both then play at random.
double value_to_computer(const Round& round);

// The hand of the highest value against a player who throws by `player`.
Hand best_reply(Phase phase, const Odds& player);

}  // namespace madang::mukjjippa
