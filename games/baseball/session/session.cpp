#include "games/baseball/session/session.hpp"
#include "games/baseball/text/challenge.hpp"

#include <algorithm>
#include <utility>

namespace madang::baseball {
namespace {

const Setting kPracticeWithoutCoach{"baseball.practice_without_coach", Owner::Person};
const Setting kContestWithCoach{"baseball.contest_with_coach", Owner::Person};
constexpr const char* kCoachShownKey = "coach";

bool is_practice(Mode mode) {
    return mode == Mode::Classic || mode == Mode::ComputerTurn;
}

bool is_compared(Mode mode) {
    return mode == Mode::Daily || mode == Mode::Challenge;
}

const Setting& coach_setting(Mode mode) {
    return is_practice(mode) ? kPracticeWithoutCoach : kContestWithCoach;
}

}  // namespace

Session::Session(Store& store, const Clock& clock, Random& random, std::vector<Code> secrets)
    : game_(store, Game(Setup())), clock_(&clock), random_(&random), secrets_(std::move(secrets)) {}

void Session::resume() {
    const std::optional<SavedGame> last = game_to_resume(store(), all_games());
    if (last && !last->finished() && !is_premature(*last, today()) &&
        take(Playthrough<Form>::resume(store(), last)))
        return;

    // Once today's code is solved there is no more to do on its tab.
    const bool stays = last && last->day != today();
    Mode mode = stays ? parse_mode(last->mode).value_or(Mode::Classic) : Mode::Classic;
    if (std::ranges::count(kModes, mode) == 0) mode = Mode::Classic;
    if (const auto rules = return_to(mode)) game_ = {store(), deal(*rules)};
}

bool Session::switch_to(Mode mode) {
    const std::optional<Setup> rules = return_to(mode);
    if (rules && mode == Mode::Friends) return false;
    if (rules) start(*rules);
    return true;
}

void Session::start(const Setup& setup) {
    game_.start(deal(setup), games_of(setup.mode));
}

bool Session::accept(const Challenge& challenge) {
    std::optional<Setup> setup = setup_in(challenge);
    if (!setup) return false;
    if (!take(Playthrough<Form>::resume(store(), game_answering(store(), challenge)))) {
        if (setup->day && setup->secret != daily_secret(*setup->day)) setup->day.reset();
        setup->challenge = challenge.id;
        if (setup->day && is_current(*setup->day, today()))
            setup = {.mode = Mode::Daily, .secret = setup->secret, .day = setup->day};
        game_ = {store(), Game(*setup)};
    }
    note_rival(game_, challenge);
    game_.take_up();
    return true;
}

bool Session::reopen(SavedGame saved) {
    return take(Playthrough<Form>::reopen(store(), std::move(saved)));
}

bool Session::take(std::optional<Playthrough<Form>> game) {
    if (!game) return false;
    game_ = *std::move(game);
    return true;
}

std::optional<Setup> Session::return_to(Mode mode) {
    GameFilter filter = games_of(mode);
    if (mode == Mode::Daily) filter.day = today();
    const std::optional<SavedGame> last = game_to_resume(store(), filter);
    if (!last)
        return Setup{.mode = mode,
                     .strength = mode == Mode::Duel ? Strength::Regular : Strength::Ace};
    if ((last->finished() && mode != Mode::Daily) ||
        !take(Playthrough<Form>::resume(store(), last))) {
        Setup rules = rules_of(last->setup);
        rules.mode = mode;
        return rules;
    }
    game_.take_up();
    return std::nullopt;
}

Game Session::deal(Setup setup) {
    const Mode mode = setup.mode;
    if (mode == Mode::Daily) {
        return Game({.mode = mode, .secret = daily_secret(today()), .day = today()});
    }
    if (player_pitches_in(mode) && setup.secret.empty())
        setup.secret = secrets_.next(setup.variant, *random_);
    // Any opening is as good as another, and a fixed one could be planned against.
    if (computer_pitches_in(mode)) setup.opening = random_->pick(all_codes(setup.variant));
    return Game(setup);
}

int Session::today() const {
    return day_number(clock_->today());
}

Setup Session::next_rules() const {
    const Setup& setup = game().setup();
    return {.mode = is_compared(mode()) || mode() == Mode::Live ? Mode::Classic : mode(),
            .variant = setup.variant,
            .innings = setup.innings,
            .strength = setup.strength};
}

bool Session::follow_the_day() {
    if (mode() != Mode::Daily || game().setup().day == today() || !game().moves().empty() ||
        rival())
        return false;
    return switch_to(Mode::Daily);
}

bool Session::pitch(const Code& guess) {
    if (game().phase() != Phase::PlayerPitches) return mode() == Mode::Friends && call(guess);
    note_coaching();
    return game_.play(Guess{guess});
}

bool Session::call(const Code& guess, std::optional<Call> call) {
    const Code& own = game().setup().own;
    if (!own.empty()) call = call_for(own, guess);
    return call && game_.play(Answer{{guess, *call}});
}

bool Session::can_show_code() const {
    return computer_pitches_in(mode()) &&
           (game().setup().own.empty() || game().phase() != Phase::Over);
}

void Session::show_code(const Code& own) {
    if (can_show_code()) game_.amend([&own](Game& game) { game.give_own(own); });
}

bool Session::keeps_secret() const {
    return mode() == Mode::Duel && game().winner() == Winner::Computer && can_show_code();
}

bool Session::can_take_back() const {
    const std::vector<Move>& moves = game().moves();
    return !moves.empty() && game().setup().own.empty() && game().phase() != Phase::Over &&
           std::holds_alternative<Answer>(moves.back());
}

void Session::take_back() {
    if (can_take_back()) game_.take_back();
}

const char* Session::notes_key() const {
    return mode() == Mode::Friends && game().phase() == Phase::ComputerPitches ? "notes2" : "notes";
}

std::string Session::notes() const {
    std::string notes = game_.attachment(notes_key());
    notes.resize(kDigitValues, static_cast<char>(Note::None));
    return notes;
}

Note Session::note(int digit) const {
    const auto note = static_cast<Note>(notes().at(digit));
    return note == Note::RuledOut || note == Note::Certain ? note : Note::None;
}

void Session::cycle_note(int digit) {
    std::string changed = notes();
    changed.at(digit) = static_cast<char>(next_note(note(digit)));
    game_.attach(notes_key(), std::move(changed));
}

void Session::count_hint() {
    game_.attach(kHintsKey, std::to_string(help().hints + std::int64_t{1}));
}

void Session::note_coaching() {
    if (!is_practice(mode()) && coach_shown() && !game().player_pitches().empty() &&
        game().phase() != Phase::Over && !help().coached)
        game_.attach(kCoachedKey, "1");
}

bool Session::coach_shown() const {
    if (is_compared(mode())) return !game_.attachment(kCoachShownKey).empty();
    return store().flag(coach_setting(mode())) != is_practice(mode());
}

void Session::show_coach(bool shown) {
    note_coaching();
    if (is_compared(mode())) game_.attach(kCoachShownKey, shown ? "1" : "");
    store().set_flag(coach_setting(mode()), shown != is_practice(mode()));
    note_coaching();
}

}  // namespace madang::baseball
