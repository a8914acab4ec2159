#include "games/mukjjippa/session/session.hpp"

#include "games/mukjjippa/session/memory.hpp"

namespace madang::mukjjippa {

Session::Session(Playthrough<Form> series, Random random)
    : series_(std::move(series)), random_(random), stats_(read_statistics(series_.store())) {
    seat_opponent();
}

Session Session::resume(Store& store, Random random) {
    auto last = Playthrough<Form>::resume(store, game_to_resume(store, {.kind = kKind}));
    if (last && last->game().setup.live) last.reset();
    return {std::move(last).value_or(Playthrough<Form>(store, {})), random};
}

std::optional<Session> Session::reopen(Store& store, Random random, SavedGame game) {
    auto series = Playthrough<Form>::reopen(store, std::move(game));
    if (!series) return std::nullopt;
    return Session(*std::move(series), random);
}

Habits Session::habits() const {
    return find_habits(remembered_rounds(series_.store()));
}

void Session::seat_opponent() {
    if (setup().two_players || setup().live) return opponent_.reset();
    const std::optional<Level> level = setup().opponent();
    opponent_ = level ? make_opponent(*level) : make_scripted_opponent(setup().script);
    opponent_->study(level == Level::MindReader ? remembered_rounds(series_.store())
                                                : series().rounds());
}

void Session::throw_hand(Hand hand) {
    if (series().winner()) return;
    const Phase phase = series().next_phase();
    const Round round{phase, {.player = hand, .computer = opponent_->choose(phase, random_)}};
    take_turn(round.hands);
    opponent_->observe(round);
    remember(series_.store(), round);
}

void Session::throw_both(Throw hands) {
    take_turn(hands);
}

void Session::foul() {
    if (series().next_phase() != Phase::Opening) take_turn(Foul{});
}

void Session::take_turn(const Move& move) {
    if (!series_.play(move)) return;
    if (const SavedGame& game = series_.saved(); game.finished())
        stats_.add(game.mode, game.outcome);
}

void Session::start(Setup next) {
    next.live = false;
    // An opponent who stays at the table keeps what it has learned.
    const bool stays = next.opponent() && next.opponent() == setup().opponent();
    series_.start({std::move(next)}, {.kind = kKind});
    if (!stays) seat_opponent();
}

void Session::forget() {
    forget_rounds(series_.store());
    if (const auto level = setup().opponent()) opponent_ = make_opponent(*level);
}

}  // namespace madang::mukjjippa
