#include "games/baseball/text/challenge.hpp"

#include "engine/core/scan.hpp"

namespace madang::baseball {

std::vector<std::string> challenge_terms(const Setup& setup) {
    std::vector terms{setup.secret.text(), std::to_string(setup.variant.lowest_digit()),
                      std::to_string(setup.innings)};
    if (setup.mode == Mode::Daily) terms.push_back(std::to_string(setup.day));
    return terms;
}

std::optional<Setup> setup_in(const Challenge& challenge) {
    const Variant variant{
        .digits = challenge.term(0).size() == kMaxDigits ? kMaxDigits : kMinDigits,
        .zero = challenge.term(1) == "0"};
    const auto secret = parse_code(challenge.term(0), variant);
    const int innings = parse_number<int>(challenge.term(2)).value_or(-1);
    if (!secret || innings < 0) return std::nullopt;
    return Setup{.mode = Mode::Challenge,
                 .variant = variant,
                 .secret = *secret,
                 .day = parse_number<int>(challenge.term(3)).value_or(-1),
                 .innings = innings};
}

Showing showing_of(const Game& game, bool hinted) {
    const Pitches pitches = game.player_pitches();
    return {!pitches.empty() && pitches.back().strikes_out() ? Finish::Solved : Finish::Failed,
            static_cast<int>(pitches.size()), hinted};
}

}  // namespace madang::baseball
