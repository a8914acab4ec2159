#include "games/baseball/scene/session.hpp"

#include <utility>

#include "engine/store/store.hpp"

namespace madang::baseball {
namespace {

constexpr const char* kNotesKey = "notes";
constexpr const char* kHintsKey = "hints";

}  // namespace

Session::Session(Context& context, std::vector<Code> secrets)
    : context_(&context), secrets_(std::move(secrets)) {}

void Session::resume() {
    const std::optional<SavedGame> last = context_->store.latest(all_games());
    if (!last) return start(Mode::Classic, {});
    if (!last->finished() && open(*last)) return;
    const bool daily_is_done = last->day == today();
    switch_to(daily_is_done ? Mode::Classic : parse_mode(last->mode).value_or(Mode::Classic));
}

void Session::switch_to(Mode mode) {
    GameFilter filter = games_of(mode);
    if (mode == Mode::Daily) filter.day = today();
    const std::optional<SavedGame> last = context_->store.latest(filter);
    if (!last) return start(mode, {});
    if ((last->finished() && mode != Mode::Daily) || !open(*last)) {
        start(mode, parse_variant(field(last->setup, kVariantKey)).value_or(Variant()));
    } else if (!record_.finished()) {
        context_->store.save(record_);  // The next launch opens the game that was saved last.
    }
}

void Session::start(Mode mode, Variant variant) {
    Setup setup{.mode = mode, .variant = variant};
    if (mode == Mode::Daily) {
        setup = {.mode = mode, .secret = daily_secret(today()), .day = today()};
    } else if (player_pitches_in(mode)) {
        setup.secret = secrets_.next(variant, context_->random);
    }
    // Any opening is as good as another, and a fixed one could be planned against.
    if (computer_pitches_in(mode)) setup.opening = context_->random.pick(all_codes(variant));
    game_ = Game(setup);
    const std::optional<SavedGame> replaced = context_->store.latest(games_of(mode));
    if (replaced && replaced->moves.empty()) context_->store.remove(replaced->id);
    record_ = context_->store.begin(new_record(setup));
}

bool Session::open(SavedGame record) {
    std::optional<Game> game = replay(record);
    if (!game) return false;
    game_ = std::move(*game);
    record_ = std::move(record);
    return true;
}

int Session::today() const {
    return day_number(context_->clock.today());
}

int Session::streak() const {
    if (!record_.finished() || record_.day != today()) return 0;
    return context_->store.streak(games_of(Mode::Daily), today());
}

bool Session::play(const Move& move) {
    if (!game_.play(move)) return false;
    // One save for the move and its result, so that a crash cannot part them.
    record_.moves.push_back(move_text(move));
    record_.outcome = outcome_of(game_);
    record_.score = record_.finished() ? score_of(game_) : 0;
    context_->store.save(record_);
    return true;
}

bool Session::can_take_back() const {
    if (record_.moves.empty() || game_.phase() == Phase::Over) return false;
    const std::optional<Move> last = parse_move(record_.moves.back(), game_.variant());
    return last && std::holds_alternative<Answer>(*last);
}

void Session::take_back() {
    if (!can_take_back()) return;
    context_->store.take_back(record_);
    open(record_);
}

std::string Session::notes() const {
    std::string notes = field(record_.attachments, kNotesKey);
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
    context_->store.attach(record_, kNotesKey, std::move(changed));
}

int Session::hints_taken() const {
    return int_field(record_.attachments, kHintsKey).value_or(0);
}

void Session::count_hint() {
    context_->store.attach(record_, kHintsKey, std::to_string(hints_taken() + std::int64_t{1}));
}

}  // namespace madang::baseball
