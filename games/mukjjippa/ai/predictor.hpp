// Predicts a player's next hand from the throws so far.
//
// Each context counts what the player did in situations like the present one, such as "after the
// same two hands". The contexts' votes are mixed by weights that are learned as the game goes on
// (online softmax regression), so whichever describes this player comes to count the most.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/mukjjippa/rules/series.hpp"

namespace madang::mukjjippa {

// A probability for each hand.
using Odds = PerHand<double>;

// A fact with three possible values. 1 is the latest throw, 2 the one before, and so on.
enum class Cue : std::uint8_t {
    None,
    ThisPhase,
    Player1,
    Player2,
    Player3,
    Computer1,
    Computer2,
    Result1,
    Result2,
    PlayerTurn1,  // The steps from the player's hand before to that one.
    PlayerTurn2,
    PlayerTurn3,
    ComputerTurn1,
    ComputerTurn2,
};

struct CueContext {
    // Hands are counted in steps from this cue, so that "beats my last hand" is one habit, not
    // three.
    Cue origin = Cue::None;
    std::array<Cue, 3> cues{};
    // The share of its counts that a situation keeps each time it comes round.
    double memory = 1;
};

// The favourite hand, and the change of hand after a win, a loss or a tie.
std::span<const CueContext> simple_contexts();
std::span<const CueContext> all_contexts();

class Predictor {
public:
    explicit Predictor(std::span<const CueContext> contexts);

    [[nodiscard]] Odds predict(Phase phase) const;
    void learn(const Round& round);

private:
    static constexpr size_t kSituations = kHandCount * kHandCount * kHandCount;
    static constexpr size_t kRecentThrows = 4;

    using CueValues = std::array<size_t, static_cast<size_t>(Cue::ComputerTurn2) + 1>;

    struct Voter {
        CueContext context;
        double weight;
        std::array<PerHand<double>, kSituations> counts{};

        [[nodiscard]] size_t situation(const CueValues& values) const;
        [[nodiscard]] size_t slot(const CueValues& values, Hand hand) const;
        [[nodiscard]] PerHand<double> vote(const CueValues& values) const;
    };

    [[nodiscard]] CueValues cue_values(Phase phase) const;

    std::vector<Voter> voters_;
    std::array<Throw, kRecentThrows> recent_{};  // Latest first.
};

}  // namespace madang::mukjjippa
