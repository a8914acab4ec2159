#include "games/chess/session/session.hpp"

#include "engine/platform/locale.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/chess/session/challenge/letter.hpp"
#include "games/chess/session/rating.hpp"

namespace madang::chess {
namespace {

// The most thinking time that a power cut can hand back.
constexpr Duration kSaveClocksEvery = 5s;

std::optional<SavedGame> game_answering(const Store& store, const Challenge& challenge,
                                        const MatchSetup& setup) {
    return game_of_challenge(store, origin_of(setup), challenge,
                             {kKind, saved_mode(setup.opponent)});
}

// The saved copies of the game that a letter is about, the furthest first.
std::vector<Playthrough<Form>> copies_of(Store& store, const MatchSetup& setup) {
    const GameFilter filter{kKind, saved_mode(setup.opponent)};
    // The history leaves out a game that has no move yet.
    std::set<GameId> ids{store.of_origin(origin_of(setup)).value_or(SavedGame()).id,
                         store.latest(filter).value_or(SavedGame()).id};
    for (const GameSummary& game : store.history(filter)) {
        if (int_field(game.setup, kChallengeKey) == setup.challenge) ids.insert(game.id);
    }
    std::vector<Playthrough<Form>> copies;
    for (const GameId id : ids) {
        auto copy = Playthrough<Form>::resume(store, store.load(id));
        if (copy && copy->game().setup().challenge == setup.challenge &&
            copy->game().setup().start == setup.start)
            copies.push_back(*std::move(copy));
    }
    std::ranges::stable_sort(copies, std::greater(), [](const Playthrough<Form>& copy) {
        return std::pair(copy.saved().finished(), copy.saved().moves.size());
    });
    return copies;
}

}  // namespace

Session Session::resume(Store& store, const Clock& clock, Random& random) {
    const std::optional<SavedGame> last = latest_match(store);
    if (auto resumed = Playthrough<Form>::resume(
            store, last && !last->finished() ? last : game_at_stake(store)))
        return {*std::move(resumed), clock};
    MatchSetup setup{.opponent = Opponent::HumanLike, .follows = true};
    if (last && !last->setup.contains(kChallengeKey) && last->mode != saved_mode(Opponent::Live))
        setup = restore_setup(last->mode, last->setup).value_or(setup);
    setup.casual = setup.casual || (setup.is_built_in() && store.flag(kGentleSetting));
    const bool shuffled = setup.start.variant() == Variant::Chess960;
    setup.start = shuffled ? Position::chess960(random.below(kChess960Count)) : Position();
    return {{store, Match(suited_to_player(store, setup))}, clock};
}

Session Session::begin(Store& store, const Clock& clock, Random& random, MatchSetup setup) {
    if (customs_of(setup.opponent).at_a_table) return meet(store, clock, setup);
    setup.challenge = customs_of(setup.opponent).shared_by_id ? Challenge::new_id(random) : 0;
    return start(store, clock, setup);
}

Session Session::start(Store& store, const Clock& clock, const MatchSetup& setup) {
    const Match match(suited_to_player(store, setup));
    Playthrough<Form> playthrough(store, match);
    // A position that is mate already is nobody's win.
    if (!match.game().is_over()) playthrough.start(match, {.kind = kKind});
    return {std::move(playthrough), clock};
}

std::optional<Session> Session::reopen(Store& store, const Clock& clock, SavedGame saved) {
    auto reopened = Playthrough<Form>::reopen(store, std::move(saved));
    if (!reopened) return std::nullopt;
    return Session(*std::move(reopened), clock);
}

Session Session::accept(Store& store, const Clock& clock, const Challenge& challenge,
                        const MatchSetup& setup) {
    auto known = Playthrough<Form>::resume(store, game_answering(store, challenge, setup));
    Session session = known && known->game().setup().start == setup.start
                          ? Session(*std::move(known), clock)
                          : start(store, clock, setup);
    session.playthrough_.take_up();
    note_rival(session.playthrough_, challenge);
    return session;
}

Session Session::meet(Store& store, const Clock& clock, const MatchSetup& setup) {
    auto known = Playthrough<Form>::resume(store, store.of_origin(origin_of(setup)));
    if (known) known->take_up();
    return {std::move(known).value_or(Playthrough<Form>(store, Match(setup))), clock};
}

void Session::follow(const Match& at_table) {
    const Game& own = match().game();
    const Game& theirs = at_table.game();
    // A move made as the friend's ending came is one that the table will never take.
    const bool has_more =
        !theirs.is_over() && (own.moves().size() > theirs.moves().size() || own.is_over());
    const bool is_same = own.moves() == theirs.moves() && own.outcome() == theirs.outcome() &&
                         match().draw_offer() == at_table.draw_offer();
    if (has_more || is_same) return;
    amend([&at_table](Match& match) { match = at_table; });
    paused_ = true;
}

void Session::set_time_left(Duration left) {
    if (!match().has_running_clocks()) return;
    Match& running = playthrough_.transient();
    running.pause(now());
    running.restore_time(left);
    running.resume(now());
    paused_ = false;
}

std::pair<Session, Session::Post> Session::receive(Store& store, const Clock& clock,
                                                   const Match& letter) {
    std::vector<Playthrough<Form>> copies = copies_of(store, letter.setup());
    bool parted = false;
    for (const Playthrough<Form>& copy : copies) {
        Match next = copy.game();
        if (next.setup().player != letter.setup().player) continue;
        parted = true;
        if (!take_letter(next, letter)) continue;
        Session session(copy, clock);
        session.playthrough_.take_up();
        if (Form::write(next) == Form::write(copy.game())) return {session, Post::Old};
        session.amend([&letter](Match& match) { take_letter(match, letter); });
        return {session, Post::News};
    }
    if (!parted && !copies.empty()) {
        copies.front().take_up();
        return {{copies.front(), clock}, Post::Own};
    }
    Playthrough<Form> fresh(store, letter);
    fresh.keep();
    return {{std::move(fresh), clock}, parted ? Post::Parted : Post::News};
}

Date Session::day_begun() const {
    return id() != 0 ? local_date(saved().started / 1000) : clock_->today();
}

Contest Session::contest() const {
    return {kVersusChallenge, versus_terms(match().setup()), saved(), showing_of(match())};
}

void Session::merge_help_from_copies() {
    if (id() != 0 && minds_help(match()))
        playthrough_.transient().note(assistance_of_copies(playthrough_.store(), saved()));
}

void Session::amend(const std::function<void(Match&)>& change) {
    merge_help_from_copies();
    playthrough_.amend(change);
}

bool Session::make_move(Move move) {
    merge_help_from_copies();
    clocks_saved_ = now();
    return !check_flag() && playthrough_.play(move, clocks_saved_);
}

void Session::take_back() {
    if (!can_take_back()) return;
    if (match().game().is_over() && customs().result_stands) playthrough_.go_on_in_a_copy();
    merge_help_from_copies();
    playthrough_.transient().note({.forfeited = is_at_stake(match())});
    playthrough_.take_back(now());
}

void Session::resign() {
    amend([this](Match& match) { match.resign(match.resigning_side(), now()); });
}

void Session::accept_resignation() {
    amend([this](Match& match) { match.resign(opposite(match.setup().player), now()); });
}

Session::DrawStep Session::draw_step() const {
    const Match& played = match();
    if (played.game().is_over()) return DrawStep::None;
    if (const std::optional<Color> offer = played.draw_offer()) {
        if (offer != played.setup().player) return DrawStep::Accept;
        return played.humans_turn() && !customs().at_a_table ? DrawStep::Withdraw : DrawStep::None;
    }
    return played.game().moves().empty() || played.computers_turn() ? DrawStep::None
                                                                    : DrawStep::Offer;
}

void Session::offer_draw() {
    if (draw_step() == DrawStep::Offer)
        amend([](Match& match) { match.set_draw_offer(match.setup().player); });
}

void Session::withdraw_draw() {
    if (draw_step() == DrawStep::Withdraw)
        amend([](Match& match) { match.set_draw_offer(std::nullopt); });
}

void Session::agree_draw() {
    amend([this](Match& match) { match.agree_draw(now()); });
}

// It takes a draw when clearly worse, or once a level game has been given a fair try.
bool Session::put_draw_to_computer(Score its_score) {
    const bool taken =
        its_score <= -150 || (its_score <= 30 && match().position().move_number() >= 30);
    if (taken) agree_draw();
    return taken;
}

void Session::note_help() {
    if (!match().assistance().helped && !match().game().is_over()) amend(give_help);
}

void Session::keep_if_help_matters() {
    if (id() == 0 && minds_help(match())) playthrough_.keep();
}

bool Session::is_gentle() const {
    return playthrough_.store().flag(kGentleSetting) && !minds_help(match());
}

bool Session::take_gentle_help() {
    if (!can_be_coached() || !is_gentle()) return false;
    note_help();
    return true;
}

// Between two people the bar would give away every blunder, so they must ask for it.
bool Session::shows_bar() const {
    return customs().coach && !minds_help(match()) &&
           playthrough_.store().flag(bar_setting(), !match().setup().two_players());
}

void Session::show_bar(bool on) {
    if (on) note_help();
    playthrough_.store().set_flag(bar_setting(), on);
}

const Setting& Session::bar_setting() const {
    return match().setup().two_players() ? kTwoPlayerBarSetting : kShowBarSetting;
}

void Session::use_presence_clock(const Clock& presence) {
    if (customs().clocks_wait) clock_ = &presence;
}

bool Session::watch_clocks() {
    if (check_flag()) return true;
    if (now() - clocks_saved_ >= kSaveClocksEvery) save_clocks();
    return false;
}

bool Session::check_flag() {
    const std::optional<Color> side = match().clock().running();
    if (!side || match().clock().left(*side, now()) > 0ms) return false;
    // A friend's move may be on its way.
    if (customs().at_a_table && !match().humans_turn()) return false;
    amend([this](Match& match) { match.check_flag(now()); });
    return true;
}

void Session::run_clocks() {
    if (!std::exchange(paused_, false)) return;
    clocks_saved_ = now();
    playthrough_.transient().resume(clocks_saved_);
}

void Session::pause_clocks() {
    save_clocks();
    playthrough_.transient().pause(now());
    paused_ = true;
}

void Session::save_clocks() {
    clocks_saved_ = now();
    // Resuming a clock that runs banks the time used, which is what the form saves.
    if (match().clock().running() && !customs().at_a_table)
        amend([this](Match& match) { match.resume(clocks_saved_); });
}

Color Session::bottom() const {
    const Color player = match().setup().player;
    return playthrough_.attachment(kFlippedKey).empty() ? player : opposite(player);
}

void Session::flip() {
    // A position that is mate already is never stored.
    if (id() == 0 && match().game().is_over()) return;
    playthrough_.attach(kFlippedKey, bottom() == match().setup().player ? "1" : "");
}

std::optional<Contest> my_versus_contest(const Store& store, const Challenge& challenge) {
    const std::optional<MatchSetup> setup = versus_in(challenge);
    if (!setup) return std::nullopt;
    const auto saved = game_answering(store, challenge, *setup);
    const std::optional<Match> match = saved ? Form::read(*saved) : std::nullopt;
    if (!match || !match->game().is_over() || match->setup().start != setup->start)
        return std::nullopt;
    return Contest{kVersusChallenge, versus_terms(*setup), *saved, showing_of(*match)};
}

}  // namespace madang::chess
