#include "games/mukjjippa/scene/referee.hpp"

#include "games/common/scene/sounds.hpp"
#include "games/common/scene/vibration.hpp"
#include "games/mukjjippa/scene/commentary.hpp"

namespace madang::mukjjippa {
namespace {

constexpr Duration kOpening = 260ms;
constexpr Duration kShake = 500ms;
// A hand this soon after a missed beat is the late one, not the choice for the next.
constexpr Duration kAfterthought = 400ms;
// After this many in a row the player has probably left.
constexpr int kMostMisses = 2;
constexpr int kMostKept = 4;

Sound sound_of(const Table& table) {
    if (table.slip != Slip::None) return sound::kRefuse;
    if (table.match_winner)
        return table.match_winner == Side::Player || table.setup.two_players ? sound::kWin
                                                                             : sound::kLose;
    return table.phase == table.phase_before ? sound::kMove : sound::kCall;
}

// Once the chant of an opening has begun, the match or the tie before it is no longer shown.
void sweep_opening(Table& table) {
    if (table.phase != Phase::Opening) return;
    table.match_winner.reset();
    table.last_turn.reset();
}

}  // namespace

Referee::Referee(Context& context, Session session)
    : context_(context), session_(std::move(session)), table_(table_of(session_)) {}

Instant Referee::deadline() const {
    return table_.chant->end() + (all_have_chosen() ? 0ms : kGrace);
}

bool Referee::all_have_chosen() const {
    return table_.held_by(Side::Player) &&
           (table_.held_by(Side::Computer) || !table_.setup.two_players);
}

std::optional<Hand> Referee::hand_on_the_beat(Side side) const {
    if (table_.held_by(side) || table_.phase == Phase::Opening) return table_.held_by(side);
    return side == Side::Player ? table_.last_round->hands.player
                                : table_.last_round->hands.computer;
}

void Referee::play(Hand hand, std::optional<Hand> friends) {
    table_.setup.two_players ? session_.throw_both({hand, *friends}) : session_.throw_hand(hand);
}

std::optional<Instant> Referee::next_event() const {
    if (!table_.chant) return std::nullopt;
    if (calls_sounded_ > Chant::kCalls) return deadline();
    return table_.chant->start + calls_sounded_ * table_.chant->beat;
}

void Referee::choose(Hand hand, Side side) {
    const auto hold = [&] { table_.held.at(static_cast<size_t>(side)) = hand; };
    if (table_.setup.timed) {
        update();
        if (table_.slip == Slip::Late && now() < *table_.change.start + kAfterthought) return;
        start_beat();
        hold();
        return update();
    }
    const bool half_chosen = !table_.chant && (table_.held[0] || table_.held[1]);
    if (!half_chosen) clear_table();
    hold();
    if (!all_have_chosen()) return context_.audio.play(sound::kKey);
    begin_chant(now(), context_.motion(kQuickBeat));
    play(*table_.held_by(Side::Player), table_.held_by(Side::Computer));
    const bool is_decided = session_.series().match().winner().has_value();
    context_.guard_touch(is_decided ? table_.chant->end() - now() : Duration());
    update();
}

void Referee::wrong_key() {
    if (session_.series().winner() || table_.setup.two_players) return;
    session_.foul();
    const bool running = beat_running();
    show(Slip::WrongKey);
    if (running) carry_on();
}

void Referee::start_beat() {
    if (beat_running()) return;
    clear_table();
    beats_missed_ = 0;
    begin_chant(now(), kTimedBeat);
}

void Referee::pause_beat() {
    if (!beat_running()) return;
    table_.chant.reset();
    table_.held = {};
}

void Referee::start_series(Setup setup) {
    session_.start(std::move(setup));
    table_ = table_of(session_);
}

void Referee::forget() {
    session_.forget();
    table_.habits = session_.habits();
}

void Referee::update() {
    const Duration away = context_.presence.time_away();
    if (std::exchange(time_away_, away) != away) pause_beat();
    if (!table_.chant) return;
    if (now() >= deadline()) return end_chant();
    const int calls = table_.chant->call_at(now()) + 1;
    if (calls > calls_sounded_) context_.audio.play(sound::kKey);
    calls_sounded_ = calls;
}

// Makes way for the next throw, whatever was still on show or about to be.
void Referee::clear_table() {
    const bool unseen = table_.chant.has_value();
    table_ = table_of(session_);
    if (unseen && table_.match_winner) context_.toast(headline(table_, context_.language()));
    if (table_.series_winner) start_series(session_.setup());
    sweep_opening(table_);
}

void Referee::begin_chant(Instant start, Duration beat) {
    table_.chant = {start, beat};
    calls_sounded_ = 0;
}

void Referee::end_chant() {
    if (!table_.setup.timed) return show();
    const std::optional<Hand> hand = hand_on_the_beat(Side::Player);
    const std::optional<Hand> friends = hand_on_the_beat(Side::Computer);
    const bool thrown = hand && (friends || !table_.setup.two_players);
    if (thrown) play(*hand, friends);
    beats_missed_ = thrown && (table_.held[0] || table_.held[1]) ? 0 : beats_missed_ + 1;
    show(thrown ? Slip::None : Slip::Late);
    carry_on();
}

void Referee::show(Slip slip) {
    const Phase before = table_.phase;
    const bool in_timed_chant = beat_running();
    table_ = table_of(session_);
    table_.phase_before = before;
    table_.slip = slip;
    table_.change = context_.tween(slip == Slip::None ? kOpening : kShake);
    if (slip != Slip::None && in_timed_chant) sweep_opening(table_);
    if (table_.match_winner) context_.guard_touch();
    context_.audio.play(sound_of(table_));
    vibrate(context_, table_.match_winner ? Pulse::Result : Pulse::Move);
}

void Referee::carry_on() {
    if (!table_.match_winner &&
        beats_missed_ < (table_.phase == Phase::Opening ? kMostMisses : kMostKept))
        begin_chant(now() + kRest, kTimedBeat);
}

}  // namespace madang::mukjjippa
