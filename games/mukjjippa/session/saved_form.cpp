#include "games/mukjjippa/session/saved_form.hpp"

namespace madang::mukjjippa {
namespace {

constexpr std::string_view kScriptedMode = "scripted";
constexpr const char* kMatchesKey = "matches";
constexpr const char* kScriptKey = "computer";

}  // namespace

SavedGame blank_game(const Setup& setup) {
    SavedGame game{.kind = kKind,
                   .mode = std::string(setup.opponent() ? level_id(setup.level) : kScriptedMode),
                   .setup = {{kMatchesKey, std::to_string(setup.matches)}}};
    if (setup.timed) game.setup[kTimedKey] = "1";
    for (const Hand hand : setup.script) game.setup[kScriptKey] += letter_of(hand);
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
