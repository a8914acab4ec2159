#include "games/mukjjippa/session/transcript.hpp"

namespace madang::mukjjippa {

bool Transcript::play(const Move& move) {
    const Phase phase = series.next_phase();
    if (!series.play(move)) return false;
    const auto* hands = std::get_if<Throw>(&move);
    turns.push_back({phase, hands ? std::optional(*hands) : std::nullopt, series.match()});
    return true;
}

Outcome Transcript::outcome() const {
    if (!series.winner()) return Outcome::Unfinished;
    return series.winner() == Side::Player ? Outcome::Won : Outcome::Lost;
}

std::optional<Transcript> read_transcript(const SavedGame& game) {
    const auto setup = read_setup(game.mode, game.setup);
    if (!setup) return std::nullopt;
    Transcript transcript{*setup};
    for (const std::string& text : game.moves) {
        const auto move = parse_move(text);
        if (!move || !transcript.play(*move)) return std::nullopt;
    }
    if (transcript.outcome() != game.outcome) return std::nullopt;
    return transcript;
}

}  // namespace madang::mukjjippa
