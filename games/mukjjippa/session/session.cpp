#include "games/mukjjippa/session/session.hpp"

#include <algorithm>

#include "games/mukjjippa/session/memory.hpp"

namespace madang::mukjjippa {

Session::Session(Store& store, Random random, SavedGame game, Transcript transcript)
    : store_(&store),
      random_(random),
      game_(std::move(game)),
      transcript_(std::move(transcript)),
      record_(read_record(store)) {
    seat_opponent();
}

Session Session::resume(Store& store, Random random) {
    if (auto game = store.latest({.kind = kKind})) {
        if (auto session = reopen(store, random, *std::move(game))) return *std::move(session);
    }
    return {store, random, blank_game({}), {}};
}

std::optional<Session> Session::reopen(Store& store, Random random, SavedGame game) {
    auto transcript = read_transcript(game);
    if (!transcript) return std::nullopt;
    return Session(store, random, std::move(game), *std::move(transcript));
}

Habits Session::habits() const {
    return find_habits(remembered_rounds(*store_));
}

void Session::seat_opponent() {
    const std::optional<Level> level = setup().opponent();
    opponent_ = level ? make_opponent(*level) : make_scripted_opponent(setup().script);
    opponent_->study(level == Level::MindReader ? remembered_rounds(*store_) : series().rounds());
}

void Session::throw_hand(Hand hand) {
    if (series().winner()) return;
    const Phase phase = series().next_phase();
    const Round round{phase, {.player = hand, .computer = opponent_->choose(phase, random_)}};
    commit(round.hands);
    opponent_->observe(round);
    remember(*store_, round);
}

void Session::foul() {
    if (series().next_phase() != Phase::Opening) commit(Foul{});
}

void Session::commit(const Move& move) {
    transcript_.play(move);
    // The last move and the outcome go in one save, so that no crash can part them.
    game_.moves.push_back(move_text(move));
    game_.outcome = transcript_.outcome();
    if (game_.finished()) {
        game_.score = std::min(series().wins(Side::Player), series().wins(Side::Computer));
        record_.add(game_.mode, game_.outcome);
    }
    store_->save(game_);
}

void Session::start(Setup next) {
    // An opponent who stays at the table keeps what it has learned.
    const bool stays = next.opponent() && next.opponent() == setup().opponent();
    if (game_.id != 0 && turns().empty()) {
        // Another window may have begun to play it.
        const auto stored = store_->load(game_.id);
        if (stored && stored->moves.empty()) store_->remove(game_.id);
    }
    game_ = store_->begin(blank_game(next));
    transcript_ = {std::move(next)};
    if (!stays) seat_opponent();
}

void Session::forget() {
    forget_rounds(*store_);
    if (const auto level = setup().opponent()) opponent_ = make_opponent(*level);
}

}  // namespace madang::mukjjippa
