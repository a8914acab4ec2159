#include "games/mukjjippa/rules/hand.hpp"

namespace madang::mukjjippa {

char letter_of(Hand hand) {
    return PerHand<char>{'R', 'P', 'S'}[index_of(hand)];
}

std::optional<Hand> hand_for_letter(char letter) {
    for (const Hand hand : kHands) {
        if (letter == letter_of(hand) || letter == letter_of(hand) - 'A' + 'a') return hand;
    }
    return std::nullopt;
}

std::optional<std::vector<Hand>> parse_hands(std::string_view letters) {
    std::vector<Hand> hands;
    for (const char letter : letters) {
        const std::optional<Hand> hand = hand_for_letter(letter);
        if (!hand) return std::nullopt;
        hands.push_back(*hand);
    }
    return hands;
}

}  // namespace madang::mukjjippa
