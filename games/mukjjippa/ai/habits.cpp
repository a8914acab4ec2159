#include "games/mukjjippa/ai/habits.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace madang::mukjjippa {
namespace {

constexpr std::array kSituations{Situation::Always, Situation::Opening, Situation::Attacking,
                                 Situation::Defending, Situation::AttackJustLost};
constexpr std::array kTendencies{Tendency::Rock,  Tendency::Paper,  Tendency::Scissors,
                                 Tendency::Keep,  Tendency::StepUp, Tendency::StepDown,
                                 Tendency::Change};

constexpr size_t kMostClaims = 3;
constexpr int kFewestChances = 10;
// A one per cent risk of a false claim, shared among all the claims that are considered.
constexpr double kLuckLimit = 0.01 / (kSituations.size() * kTendencies.size());

bool needs_last_hand(Tendency tendency) {
    return tendency >= Tendency::Keep;
}

bool arises(Situation situation, const Round* last, const Round& round) {
    switch (situation) {
    case Situation::Always: return true;
    case Situation::Opening: return round.phase == Phase::Opening;
    case Situation::Attacking: return round.phase == Phase::PlayerAttacks;
    case Situation::Defending: return round.phase == Phase::ComputerAttacks;
    case Situation::AttackJustLost:
        return round.phase == Phase::ComputerAttacks && last != nullptr &&
               last->phase == Phase::PlayerAttacks;
    }
    return false;
}

bool shows(Tendency tendency, Hand last, Hand hand) {
    switch (tendency) {
    case Tendency::Rock: return hand == Hand::Rock;
    case Tendency::Paper: return hand == Hand::Paper;
    case Tendency::Scissors: return hand == Hand::Scissors;
    case Tendency::Keep: return hand == last;
    case Tendency::StepUp: return beats(hand, last);
    case Tendency::StepDown: return beats(last, hand);
    case Tendency::Change: return hand != last;
    }
    return false;
}

Habit tally(Situation situation, Tendency tendency, std::span<const Round> rounds) {
    Habit habit{.situation = situation, .tendency = tendency};
    for (size_t index = needs_last_hand(tendency) ? 1 : 0; index < rounds.size(); ++index) {
        const Round& round = rounds[index];
        const Round* last = index > 0 ? &rounds[index - 1] : nullptr;
        if (!arises(situation, last, round)) continue;
        ++habit.chances;
        const Hand last_hand = last != nullptr ? last->hands.player : round.hands.player;
        if (shows(tendency, last_hand, round.hands.player)) ++habit.times;
    }
    return habit;
}

// The chance that a random player would show the tendency this often or more (a binomial tail).
double luck(const Habit& habit) {
    const double rate = (habit.tendency == Tendency::Change ? 2.0 : 1.0) / kHandCount;
    double term = std::pow(rate, habit.chances);
    double tail = 0;
    for (int times = habit.chances; times >= habit.times; --times) {
        tail += term;
        term *= times * (1 - rate) / ((habit.chances - times + 1) * rate);
    }
    return tail;
}

// Whether `habit` mostly says again what the surer `claim` has said.
bool echoes(const Habit& habit, const Habit& claim) {
    const bool same_throws =
        habit.situation == claim.situation || claim.situation == Situation::Always;
    const bool same_kind = needs_last_hand(habit.tendency) == needs_last_hand(claim.tendency);
    return habit.tendency == claim.tendency || (same_throws && same_kind);
}

std::vector<Habit> claims_from(std::span<const Round> rounds) {
    std::vector<Habit> supported;
    for (const Situation situation : kSituations) {
        for (const Tendency tendency : kTendencies) {
            const Habit habit = tally(situation, tendency, rounds);
            if (habit.chances >= kFewestChances && luck(habit) < kLuckLimit) {
                supported.push_back(habit);
            }
        }
    }
    std::ranges::sort(supported, {}, [](const Habit& habit) {
        return std::tuple(luck(habit), habit.situation, habit.tendency);
    });

    std::vector<Habit> claims;
    for (const Habit& habit : supported) {
        const auto is_echoed = [&](const Habit& claim) { return echoes(habit, claim); };
        if (claims.size() < kMostClaims && std::ranges::none_of(claims, is_echoed)) {
            claims.push_back(habit);
        }
    }
    return claims;
}

}  // namespace

Habits find_habits(std::span<const Round> rounds) {
    rounds = rounds.last(std::min(rounds.size(), kHabitThrows));
    Habits habits{.throws = static_cast<int>(rounds.size()), .claims = claims_from(rounds)};
    for (size_t index = 0; index < rounds.size(); ++index) {
        const Hand hand = rounds[index].hands.player;
        ++habits.hands[index_of(hand)];
        if (index > 0) ++habits.changes[steps(rounds[index - 1].hands.player, hand)];
    }
    return habits;
}

}  // namespace madang::mukjjippa
