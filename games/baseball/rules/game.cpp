#include "games/baseball/rules/game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace madang::baseball {
namespace {

bool ends_in_strikeout(Pitches pitches) {
    return !pitches.empty() && pitches.back().strikes_out();
}

std::optional<Call> parse_call(std::string_view text, Variant variant) {
    if (text.size() != 4 || text[1] != 's' || text[3] != 'b') return std::nullopt;
    const Call call{.strikes = text[0] - '0', .balls = text[2] - '0'};
    return is_possible(call, variant) ? std::optional(call) : std::nullopt;
}

}  // namespace

std::string move_text(const Move& move) {
    if (const auto* guess = std::get_if<Guess>(&move)) return guess->code.text();
    if (const auto* answer = std::get_if<Answer>(&move)) {
        const auto& [guess, call] = answer->pitch;
        return fmt::format("{}={}s{}b", guess.text(), call.strikes, call.balls);
    }
    return "!" + std::get<Correction>(move).secret.text();
}

std::optional<Move> parse_move(std::string_view text, Variant variant) {
    const bool corrects = text.starts_with('!');
    if (corrects) text.remove_prefix(1);
    const size_t equals = corrects ? std::string_view::npos : text.find('=');
    const auto code = parse_code(text.substr(0, equals), variant);
    if (!code) return std::nullopt;
    if (corrects) return Correction{*code};
    if (equals == std::string_view::npos) return Guess{*code};
    const std::optional<Call> call = parse_call(text.substr(equals + 1), variant);
    if (!call) return std::nullopt;
    return Answer{{.guess = *code, .call = *call}};
}

Phase Game::phase() const {
    if (contradicted_) return Phase::Contradiction;
    if (awarded_ || ends_in_strikeout(computer_)) return Phase::Over;
    const bool half_inning_left = has_two_sides(setup_.mode) && computer_.size() < player_.size();
    if (half_inning_left || setup_.mode == Mode::ComputerTurn) return Phase::ComputerPitches;
    const bool last_inning = setup_.innings > 0 && std::ssize(player_) >= setup_.innings;
    return ends_in_strikeout(player_) || last_inning ? Phase::Over : Phase::PlayerPitches;
}

std::optional<Winner> Game::winner() const {
    if (awarded_ || phase() != Phase::Over) return awarded_;
    if (!ends_in_strikeout(computer_)) {
        if (ends_in_strikeout(player_)) return Winner::Player;
        return has_two_sides(setup_.mode) ? Winner::Both : Winner::Computer;
    }
    const bool level = ends_in_strikeout(player_) && player_.size() == computer_.size();
    return level ? Winner::Both : Winner::Computer;
}

bool Game::play(const Move& move) {
    if (!std::visit([this](const auto& each) { return apply(each); }, move)) return false;
    moves_.push_back(move);
    return true;
}

void Game::undo() {
    Game before(setup_);
    for (const Move& move : std::span(moves_).first(moves_.size() - 1)) before.play(move);
    *this = std::move(before);
}

void Game::give_own(const Code& own) {
    play(Correction{own});
    setup_.own = own;
}

bool Game::apply(const Guess& guess) {
    if (phase() != Phase::PlayerPitches) return false;
    player_.push_back({.guess = guess.code, .call = call_for(setup_.secret, guess.code)});
    return true;
}

bool Game::apply(const Answer& answer) {
    if (phase() != Phase::ComputerPitches || !is_possible(answer.pitch.call, variant())) {
        return false;
    }
    computer_.push_back(answer.pitch);
    contradicted_ = possible_secrets(variant(), computer_).empty();
    return true;
}

bool Game::apply(const Correction& correction) {
    if (!computer_pitches_in(setup_.mode) || misfits(correction.secret, computer_).empty())
        return false;
    for (Pitch& pitch : computer_) pitch.call = call_for(correction.secret, pitch.guess);
    // The computer may have found the code some pitches ago and been told otherwise.
    const auto found = std::ranges::find_if(computer_, &Pitch::strikes_out);
    if (found != computer_.end()) computer_.erase(found + 1, computer_.end());
    contradicted_ = false;
    return true;
}

}  // namespace madang::baseball
