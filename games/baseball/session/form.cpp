#include "games/baseball/session/form.hpp"
#include "games/common/challenge/answers.hpp"
#include "games/common/figures/daily.hpp"

#include <fmt/core.h>

namespace madang::baseball {
namespace {

constexpr const char* kKind = "baseball";

std::string mode_id(Mode mode) {
    constexpr std::array kIds{"classic",     kDailyMode,     "computer", "duel",
                              "two-players", kChallengeMode, "live"};
    return kIds.at(static_cast<size_t>(mode));
}

std::optional<Setup> read_setup(const SavedGame& saved) {
    const std::optional<Mode> mode = parse_mode(saved.mode);
    const std::optional<Variant> variant = parse_variant(field(saved.setup, kVariantKey));
    if (!mode || !variant) return std::nullopt;
    const auto secret = parse_code(field(saved.setup, "secret"), *variant);
    const auto opening = parse_code(field(saved.setup, "opening"), *variant);
    if (player_pitches_in(*mode) && !secret) return std::nullopt;
    if (computer_pitches_in(*mode) && !opening) return std::nullopt;
    const auto own = parse_code(field(saved.setup, "own"), *variant);
    if ((mode == Mode::Friends || mode == Mode::Live) && !own) return std::nullopt;
    Setup setup = rules_of(saved.setup);
    setup.mode = *mode;
    setup.secret = secret.value_or(Code());
    setup.opening = opening.value_or(Code());
    setup.day = saved.day;
    setup.own = own.value_or(Code());
    setup.challenge = int_field(saved.setup, kChallengeKey).value_or(0);
    return setup;
}

}  // namespace

GameFilter all_games() {
    return {.kind = kKind};
}

GameFilter games_of(Mode mode) {
    return {.kind = kKind, .mode = mode_id(mode)};
}

std::optional<Mode> parse_mode(std::string_view id) {
    for (const Mode mode : {Mode::Classic, Mode::Daily, Mode::ComputerTurn, Mode::Duel,
                            Mode::Friends, Mode::Challenge, Mode::Live}) {
        if (mode_id(mode) == id) return mode;
    }
    return std::nullopt;
}

std::string variant_id(Variant variant) {
    return fmt::format("{}:{}-9", variant.digits, variant.lowest_digit());
}

std::optional<Variant> parse_variant(std::string_view id) {
    for (const Variant variant : kVariants) {
        if (variant_id(variant) == id) return variant;
    }
    return std::nullopt;
}

Setup rules_of(const Fields& setup) {
    constexpr int kAce = static_cast<int>(Strength::Ace);
    return {.variant = parse_variant(field(setup, kVariantKey)).value_or(Variant()),
            .innings = std::max(int_field(setup, "innings").value_or(0), 0),
            .strength = static_cast<Strength>(
                std::clamp(int_field(setup, "strength").value_or(kAce), 1, kAce))};
}

SavedGame Form::write(const Game& game) {
    const Setup& setup = game.setup();
    SavedGame saved{.kind = kKind, .mode = mode_id(setup.mode), .day = setup.day};
    saved.setup.emplace(kVariantKey, variant_id(setup.variant));
    if (player_pitches_in(setup.mode)) saved.setup.emplace("secret", setup.secret.text());
    if (computer_pitches_in(setup.mode)) saved.setup.emplace("opening", setup.opening.text());
    if (!setup.own.empty()) saved.setup.emplace("own", setup.own.text());
    if (setup.innings > 0) saved.setup.emplace("innings", std::to_string(setup.innings));
    if (setup.strength != Strength::Ace)
        saved.setup.emplace("strength", std::to_string(static_cast<int>(setup.strength)));
    if (setup.challenge != 0) {
        saved.setup.emplace(kChallengeKey, std::to_string(setup.challenge));
        saved.origin = challenge_origin(kKind, setup.challenge, setup.secret.text());
    }
    for (const Move& move : game.moves()) saved.moves.push_back(move_text(move));
    saved.outcome = outcome_of(game);
    if (saved.finished()) saved.score = score_of(game);
    return saved;
}

std::optional<Game> Form::read(const SavedGame& saved) {
    const std::optional<Setup> setup = read_setup(saved);
    if (!setup) return std::nullopt;
    Game game(*setup);
    for (const std::string& text : saved.moves) {
        const std::optional<Move> move = parse_move(text, setup->variant);
        if (!move || !game.play(*move)) return std::nullopt;
    }
    if (setup->mode == Mode::Live && saved.finished() && !saved.moves.empty() &&
        outcome_of(game) != saved.outcome)
        game.award(saved.outcome == Outcome::Won ? Winner::Player : Winner::Computer);
    return game;
}

Help help_in(const SavedGame& saved) {
    return {int_field(saved.attachments, kHintsKey).value_or(0),
            !field(saved.attachments, kCoachedKey).empty()};
}

Outcome outcome_of(const Game& game) {
    const std::optional<Winner> winner = game.winner();
    if (!winner) return Outcome::Unfinished;
    if (game.setup().mode == Mode::ComputerTurn || game.setup().mode == Mode::Friends)
        return Outcome::Finished;
    if (winner == Winner::Both) return Outcome::Drawn;
    return winner == Winner::Player ? Outcome::Won : Outcome::Lost;
}

int score_of(const Game& game) {
    const bool computer_alone = game.setup().mode == Mode::ComputerTurn;
    return static_cast<int>(
        (computer_alone ? game.computer_pitches() : game.player_pitches()).size());
}

}  // namespace madang::baseball
