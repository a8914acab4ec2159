#include "games/mukjjippa/ai/predictor.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace madang::mukjjippa {
namespace {

// Chosen on half of the recorded human games; see docs/performance.md.
constexpr double kLong = 0.95;
constexpr double kShort = 0.65;
constexpr double kFirstWeight = 0.04;
constexpr double kLearningRate = 0.008;
constexpr double kDoubt = 3;  // Imagined throws that quieten a context with little to go on.

constexpr CueContext context(Cue origin, std::array<Cue, 3> cues, double memory) {
    return {.origin = origin, .cues = cues, .memory = memory};
}

using enum Cue;

constexpr std::array kSimpleContexts{
    context(None, {}, kLong),
    context(Player1, {Result1}, kLong),
};

constexpr std::array kAllContexts{
    // Hands as they are.
    context(None, {}, kLong),
    context(None, {}, kShort),
    context(None, {Player1}, kLong),
    context(None, {Player1}, kShort),
    context(None, {Computer1}, kLong),
    context(None, {Player1, Computer1}, kLong),
    context(None, {Player1, Player2}, kLong),
    context(None, {Computer1, Computer2}, kLong),
    context(None, {Player1, Player2, Player3}, kLong),
    context(None, {Player1, Player2, Computer1}, kLong),
    // Changes from the player's own hand.
    context(Player1, {}, kLong),
    context(Player1, {}, kShort),
    context(Player1, {Result1}, kLong),
    context(Player1, {Result1}, kShort),
    context(Player1, {Result1, Result2}, kLong),
    context(Player1, {PlayerTurn1}, kLong),
    context(Player1, {PlayerTurn1}, kShort),
    context(Player1, {PlayerTurn1, Result1}, kLong),
    context(Player1, {PlayerTurn1, PlayerTurn2}, kLong),
    context(Player1, {PlayerTurn1, Result1, Result2}, kLong),
    context(Player1, {PlayerTurn1, PlayerTurn2, PlayerTurn3}, kLong),
    context(Player2, {}, kShort),
    // Answers to the computer's hand.
    context(Computer1, {}, kLong),
    context(Computer1, {}, kShort),
    context(Computer1, {ComputerTurn1}, kLong),
    context(Computer1, {ComputerTurn1}, kShort),
    context(Computer1, {ComputerTurn1, ComputerTurn2}, kLong),
    // People attack and defend differently.
    context(None, {ThisPhase}, kLong),
    context(Player1, {ThisPhase, Result1}, kLong),
    context(Player1, {ThisPhase, Result1, Result2}, kLong),
};

double sum(const PerHand<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

}  // namespace

std::span<const CueContext> simple_contexts() {
    return kSimpleContexts;
}

std::span<const CueContext> all_contexts() {
    return kAllContexts;
}

Predictor::Predictor(std::span<const CueContext> contexts) {
    voters_.reserve(contexts.size());
    for (const CueContext& each : contexts) {
        voters_.push_back({.context = each, .weight = kFirstWeight});
    }
}

Odds Predictor::predict(Phase phase) const {
    const CueValues values = cue_values(phase);
    Odds odds{};
    for (const Voter& voter : voters_) {
        const PerHand<double> vote = voter.vote(values);
        for (size_t hand = 0; hand < kHandCount; ++hand) odds[hand] += voter.weight * vote[hand];
    }
    const double highest = std::ranges::max(odds);
    for (double& chance : odds) chance = std::exp(chance - highest);
    const double total = sum(odds);
    for (double& chance : odds) chance /= total;
    return odds;
}

void Predictor::learn(const Round& round) {
    const CueValues values = cue_values(round.phase);
    const Odds odds = predict(round.phase);
    const Hand thrown = round.hands.player;
    for (Voter& voter : voters_) {
        const PerHand<double> vote = voter.vote(values);
        const double expected = std::inner_product(vote.begin(), vote.end(), odds.begin(), 0.0);
        voter.weight += kLearningRate * (vote[index_of(thrown)] - expected);

        PerHand<double>& counts = voter.counts[voter.situation(values)];
        for (double& count : counts) count *= voter.context.memory;
        ++counts[voter.slot(values, thrown)];
    }
    std::shift_right(recent_.begin(), recent_.end(), 1);
    recent_.front() = round.hands;
}

Predictor::CueValues Predictor::cue_values(Phase phase) const {
    const auto& [first, second, third, fourth] = recent_;
    // In the order of Cue.
    return {0,
            static_cast<size_t>(phase),
            index_of(first.player),
            index_of(second.player),
            index_of(third.player),
            index_of(first.computer),
            index_of(second.computer),
            steps(first.computer, first.player),
            steps(second.computer, second.player),
            steps(second.player, first.player),
            steps(third.player, second.player),
            steps(fourth.player, third.player),
            steps(second.computer, first.computer),
            steps(third.computer, second.computer)};
}

size_t Predictor::Voter::situation(const CueValues& values) const {
    size_t number = 0;
    for (const Cue cue : context.cues) {
        number = (number * kHandCount) + values[static_cast<size_t>(cue)];
    }
    return number;
}

size_t Predictor::Voter::slot(const CueValues& values, Hand hand) const {
    return steps(kHands[values[static_cast<size_t>(context.origin)]], hand);
}

// Above zero for a hand that is thrown more than its share in this situation.
PerHand<double> Predictor::Voter::vote(const CueValues& values) const {
    const PerHand<double>& seen = counts[situation(values)];
    const double total = sum(seen);
    PerHand<double> votes{};
    for (const Hand hand : kHands) {
        votes[index_of(hand)] =
            ((kHandCount * seen[slot(values, hand)]) - total) / (total + kDoubt);
    }
    return votes;
}

}  // namespace madang::mukjjippa
