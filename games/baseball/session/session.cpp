#include "games/baseball/session/session.hpp"

#include <utility>

namespace madang::baseball {
namespace {

constexpr const char* kNotesKey = "notes";
constexpr const char* kHintsKey = "hints";

}  // namespace

Session::Session(Store& store, const Clock& clock, Random& random, std::vector<Code> secrets)
    : game_(store, Transcript(Setup())),
      clock_(&clock),
      random_(&random),
      secrets_(std::move(secrets)) {}

void Session::resume() {
    const std::optional<SavedGame> last = game_to_resume(store(), all_games());
    if (last && !last->finished() && take(Playthrough<Form>::resume(store(), last))) return;

    // Once today's code is solved there is no more to do on its tab.
    const bool stays = last && last->day != today();
    const Mode mode = stays ? parse_mode(last->mode).value_or(Mode::Classic) : Mode::Classic;
    if (const auto variant = return_to(mode)) game_ = {store(), deal(mode, *variant)};
}

void Session::switch_to(Mode mode) {
    if (const auto variant = return_to(mode)) start(mode, *variant);
}

void Session::start(Mode mode, Variant variant) {
    game_.start(deal(mode, variant), games_of(mode));
}

bool Session::reopen(SavedGame record) {
    return take(Playthrough<Form>::reopen(store(), std::move(record)));
}

bool Session::take(std::optional<Playthrough<Form>> game) {
    if (!game) return false;
    game_ = *std::move(game);
    return true;
}

std::optional<Variant> Session::return_to(Mode mode) {
    GameFilter filter = games_of(mode);
    if (mode == Mode::Daily) filter.day = today();
    const std::optional<SavedGame> last = game_to_resume(store(), filter);
    if (!last) return Variant();
    if ((last->finished() && mode != Mode::Daily) ||
        !take(Playthrough<Form>::resume(store(), last))) {
        return parse_variant(field(last->setup, kVariantKey)).value_or(Variant());
    }
    game_.take_up();
    return std::nullopt;
}

Transcript Session::deal(Mode mode, Variant variant) {
    if (mode == Mode::Daily) {
        return Transcript({.mode = mode, .secret = daily_secret(today()), .day = today()});
    }
    Setup setup{.mode = mode, .variant = variant};
    if (player_pitches_in(mode)) setup.secret = secrets_.next(variant, *random_);
    // Any opening is as good as another, and a fixed one could be planned against.
    if (computer_pitches_in(mode)) setup.opening = random_->pick(all_codes(variant));
    return Transcript(setup);
}

int Session::today() const {
    return day_number(clock_->today());
}

int Session::streak() const {
    if (!game_.saved().finished() || game_.saved().day != today()) return 0;
    return store().streak(games_of(Mode::Daily), today());
}

bool Session::can_take_back() const {
    const std::vector<Move>& moves = game_.game().moves();
    return !moves.empty() && game().phase() != Phase::Over &&
           std::holds_alternative<Answer>(moves.back());
}

void Session::take_back() {
    if (can_take_back()) game_.take_back();
}

std::string Session::notes() const {
    std::string notes = game_.attachment(kNotesKey);
    notes.resize(kDigitValues, static_cast<char>(Note::None));
    return notes;
}

Note Session::note(int digit) const {
    const auto note = static_cast<Note>(notes().at(digit));
    return note == Note::RuledOut || note == Note::Certain ? note : Note::None;
}

void Session::cycle_note(int digit) {
    const Note after_mark = note(digit) == Note::RuledOut ? Note::Certain : Note::None;
    std::string changed = notes();
    changed.at(digit) = static_cast<char>(note(digit) == Note::None ? Note::RuledOut : after_mark);
    game_.attach(kNotesKey, std::move(changed));
}

int Session::hints_taken() const {
    return int_field(game_.saved().attachments, kHintsKey).value_or(0);
}

void Session::count_hint() {
    game_.attach(kHintsKey, std::to_string(hints_taken() + std::int64_t{1}));
}

}  // namespace madang::baseball
