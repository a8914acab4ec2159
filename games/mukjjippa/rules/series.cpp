#include "games/mukjjippa/rules/series.hpp"

namespace madang::mukjjippa {
namespace {

constexpr std::string_view kFoulText = "foul";

}  // namespace

std::string move_text(const Move& move) {
    const auto* hands = std::get_if<Throw>(&move);
    if (hands == nullptr) return std::string(kFoulText);
    return {letter_of(hands->player), letter_of(hands->computer)};
}

std::optional<Move> parse_move(std::string_view text) {
    if (text == kFoulText) return Foul{};
    const std::optional<std::vector<Hand>> hands = parse_hands(text);
    if (!hands || hands->size() != 2) return std::nullopt;
    return Throw{.player = hands->front(), .computer = hands->back()};
}

std::optional<Side> Series::winner() const {
    for (const Side side : {Side::Player, Side::Computer}) {
        if (wins(side) > length_ / 2) return side;
    }
    return std::nullopt;
}

Phase Series::next_phase() const {
    return match_.winner() ? Phase::Opening : match_.phase();
}

bool Series::play(const Move& move) {
    if (winner()) return false;
    if (match_.winner()) match_ = Match();
    if (const auto* hands = std::get_if<Throw>(&move)) {
        rounds_.push_back({.phase = match_.phase(), .hands = *hands});
        match_.play(*hands);
    } else {
        match_.foul();
    }
    if (const std::optional<Side> side = match_.winner()) ++wins_[static_cast<size_t>(*side)];
    return true;
}

}  // namespace madang::mukjjippa
