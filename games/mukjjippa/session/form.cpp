#include "games/mukjjippa/session/form.hpp"

namespace madang::mukjjippa {
namespace {

constexpr std::string_view kScriptedMode = "scripted";
constexpr const char* kMatchesKey = "matches";
constexpr const char* kScriptKey = "computer";

Outcome outcome_of(const Series& series) {
    if (!series.winner()) return Outcome::Unfinished;
    return series.winner() == Side::Player ? Outcome::Won : Outcome::Lost;
}

}  // namespace

std::optional<Transcript> Form::read(const SavedGame& game) {
    const auto setup = read_setup(game.mode, game.setup);
    if (!setup) return std::nullopt;
    Transcript transcript{*setup};
    for (const std::string& text : game.moves) {
        const auto move = parse_move(text);
        if (!move || !transcript.play(*move)) return std::nullopt;
    }
    if (outcome_of(transcript.series) != game.outcome) return std::nullopt;
    return transcript;
}

SavedGame Form::write(const Transcript& transcript) {
    const auto& [setup, series, turns] = transcript;
    SavedGame game{.kind = kKind,
                   .mode = std::string(setup.opponent() ? level_id(setup.level) : kScriptedMode),
                   .setup = {{kMatchesKey, std::to_string(setup.matches)}}};
    if (setup.timed) game.setup[kTimedKey] = "1";
    for (const Hand hand : setup.script) game.setup[kScriptKey] += letter_of(hand);
    for (const Turn& turn : turns) {
        game.moves.push_back(move_text(turn.hands ? Move(*turn.hands) : Foul{}));
    }
    game.outcome = outcome_of(series);
    if (game.finished()) {
        game.score = std::min(series.wins(Side::Player), series.wins(Side::Computer));
    }
    return game;
}

std::optional<Setup> read_setup(std::string_view mode, const Fields& fields) {
    Setup setup{.matches = int_field(fields, kMatchesKey).value_or(0),
                .timed = field(fields, kTimedKey) == "1"};
    if (const auto level = parse_level(mode)) {
        setup.level = *level;
    } else {
        setup.script = parse_hands(field(fields, kScriptKey)).value_or(std::vector<Hand>());
        if (mode != kScriptedMode || setup.script.empty()) return std::nullopt;
    }
    return setup.matches > 0 ? std::optional(setup) : std::nullopt;
}

}  // namespace madang::mukjjippa
