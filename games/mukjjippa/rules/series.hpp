// A series of matches, and the moves from which a saved one is replayed.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/mukjjippa/rules/match.hpp"

namespace madang::mukjjippa {

struct Foul {
    bool operator==(const Foul&) const = default;
};

using Move = std::variant<Throw, Foul>;

// As saved: the player's letter and then the computer's ("RS"), or "foul".
std::string move_text(const Move& move);
std::optional<Move> parse_move(std::string_view text);

// A throw and the phase in which it was made: what opponents and habits learn from.
struct Round {
    Phase phase;
    Throw hands;

    bool operator==(const Round&) const = default;
};

// Best of `length`: it ends as soon as one side has won more than half.
class Series {
public:
    explicit Series(int length = 1) : length_(length) {}

    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int wins(Side side) const { return wins_[static_cast<size_t>(side)]; }
    [[nodiscard]] std::optional<Side> winner() const;
    [[nodiscard]] const std::vector<Round>& rounds() const { return rounds_; }

    // The match of the latest move. A won match stays here until the next move opens another.
    [[nodiscard]] const Match& match() const { return match_; }
    // The phase in which the next move will be made.
    [[nodiscard]] Phase next_phase() const;

    // False, changing nothing, once the series is over.
    bool play(const Move& move);
    // The other side has left, and so loses all that remains.
    void award(Side side) { wins_[static_cast<size_t>(side)] = (length_ / 2) + 1; }

private:
    int length_;
    Match match_;
    std::array<int, 2> wins_{};
    std::vector<Round> rounds_;
};

}  // namespace madang::mukjjippa
