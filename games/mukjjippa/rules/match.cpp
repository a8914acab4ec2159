#include "games/mukjjippa/rules/match.hpp"

#include <cassert>
#include <utility>

namespace madang::mukjjippa {

std::optional<Side> Throw::stronger() const {
    if (player == computer) return std::nullopt;
    return beats(player, computer) ? Side::Player : Side::Computer;
}

std::optional<Side> Match::attacker() const {
    if (phase_ == Phase::Opening) return std::nullopt;
    return phase_ == Phase::PlayerAttacks ? Side::Player : Side::Computer;
}

void Match::play(Throw hands) {
    assert(!over_);
    if (const std::optional<Side> stronger = hands.stronger()) {
        phase_ = stronger == Side::Player ? Phase::PlayerAttacks : Phase::ComputerAttacks;
    } else {
        over_ = phase_ != Phase::Opening;
    }
}

void Match::foul() {
    assert(!over_);
    if (phase_ != Phase::Opening) phase_ = Phase::ComputerAttacks;
}

PerHand<Hand> hands_by_key(Phase phase) {
    if (phase == Phase::Opening) return {Hand::Scissors, Hand::Rock, Hand::Paper};
    return {Hand::Rock, Hand::Scissors, Hand::Paper};
}

std::optional<Hand> hand_for_key(Phase phase, int key) {
    if (key < 1 || std::cmp_greater(key, kHandCount)) return std::nullopt;
    return hands_by_key(phase)[static_cast<size_t>(key - 1)];
}

}  // namespace madang::mukjjippa
