#include "games/mukjjippa/session/form.hpp"

namespace madang::mukjjippa {
namespace {

constexpr std::string_view kScriptedMode = "scripted";
constexpr const char* kMatchesKey = "matches";
constexpr const char* kScriptKey = "computer";

constexpr std::string_view kTwoPlayersMode = "two-players";

std::string_view mode_of(const Setup& setup) {
    if (setup.two_players) return kTwoPlayersMode;
    if (setup.live) return kLiveMode;
    return setup.opponent() ? level_id(setup.level) : kScriptedMode;
}

Outcome outcome_of(const Transcript& transcript) {
    const Series& series = transcript.series;
    if (!series.winner()) return Outcome::Unfinished;
    if (transcript.setup.two_players) return Outcome::Finished;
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
    if (setup->live && game.finished() && !game.moves.empty() && !transcript.series.winner())
        transcript.series.award(game.outcome == Outcome::Won ? Side::Player : Side::Computer);
    if (outcome_of(transcript) != game.outcome) return std::nullopt;
    return transcript;
}

SavedGame Form::write(const Transcript& transcript) {
    const auto& [setup, series, turns] = transcript;
    SavedGame game{.kind = kKind,
                   .mode = std::string(mode_of(setup)),
                   .setup = {{kMatchesKey, std::to_string(setup.matches)}}};
    if (setup.timed) game.setup[kTimedKey] = "1";
    for (const Hand hand : setup.script) game.setup[kScriptKey] += letter_of(hand);
    for (const Turn& turn : turns) {
        game.moves.push_back(move_text(turn.hands ? Move(*turn.hands) : Foul{}));
    }
    game.outcome = outcome_of(transcript);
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
    } else if (mode == kTwoPlayersMode) {
        setup.two_players = true;
    } else if (mode == kLiveMode) {
        setup.live = true;
    } else {
        setup.script = parse_hands(field(fields, kScriptKey)).value_or(std::vector<Hand>());
        if (mode != kScriptedMode || setup.script.empty()) return std::nullopt;
    }
    return setup.matches > 0 ? std::optional(setup) : std::nullopt;
}

}  // namespace madang::mukjjippa
