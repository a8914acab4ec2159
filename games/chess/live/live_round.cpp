#include "games/chess/live/live_round.hpp"

#include "engine/core/scan.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

using live::Play;
using live::Who;

// A friend's own device ends their game on time. Only if it stays silent does this one.
constexpr Duration kClaimGrace = 8s;

}  // namespace

LiveRound::LiveRound(const live::Deal& given, std::optional<TimeControl> time)
    : Round(given),
      match_({.opponent = Opponent::Live,
              .player = given.i_begin ? Color::White : Color::Black,
              .time = time,
              .meeting = {given.table, given.number, given.friend_name}}) {}

std::unique_ptr<live::Round> LiveRound::dealt(const live::Deal& given) {
    const std::optional<TimeControl> time = parse_time_control(given.terms);
    return time || given.terms == kUntimed ? std::make_unique<LiveRound>(given, time) : nullptr;
}

bool LiveRound::take(Who who, const Play& play) {
    if (is_over()) return false;
    if (play.kind == Play::Kind::Move) return move(color_of(who), play.text);
    return play.kind == Play::Kind::Act && act(color_of(who), play.text);
}

bool LiveRound::move(Color side, std::string_view text) {
    const std::optional<Move> move = parse_uci(match_.position(), take_until(text, ' '));
    if (!move || side != match_.position().turn()) return false;
    if (!match_.setup().time) return match_.replay(*move, 0ms);
    const Duration most = match_.clock().banked(side) + increment();
    const auto left = parse_number<std::int64_t>(text, 1, most.count());
    return left && match_.replay(*move, Duration(*left));
}

bool LiveRound::act(Color side, std::string_view text) {
    const std::string_view word = take_until(text, ' ');
    const bool is_to_move = side == match_.position().turn();
    if (word == kResign) {
        match_.resign(side, {});
    } else if ((word == "accept" || word == "draw") && match_.draw_offer() == opposite(side)) {
        match_.agree_draw({});
    } else if (word == "draw" && !match_.draw_offer() && plies() > 0) {
        match_.set_draw_offer(side);
        if (side != match_.setup().player) offers_heard_.push_back(plies());
    } else if (word == "flag" && is_to_move && match_.has_running_clocks()) {
        match_.restore_flag_fall(side);
    } else if (word == "claim" && match_.has_running_clocks() &&
               // A move that crossed the claim stays on the board, but came too late.
               parse_number<std::size_t>(text) == plies() - (is_to_move ? 1 : 0)) {
        match_.restore_flag_fall(opposite(side));
    } else {
        return false;
    }
    return true;
}

std::optional<Play> LiveRound::owed(live::Timing timing) const {
    const std::optional<Duration> limit = deadline();
    if (!limit || timing.waited < *limit) return std::nullopt;
    if (awaits(Who::Me)) return Play{Play::Kind::Act, "flag"};
    if (!timing.line_is_good) return std::nullopt;
    return Play{Play::Kind::Act, fmt::format("claim {}", plies())};
}

std::optional<Duration> LiveRound::deadline() const {
    if (!match_.has_running_clocks()) return std::nullopt;
    return time_left(0ms) + (awaits(Who::Me) ? 0ms : kClaimGrace);
}

bool LiveRound::awaits(Who who) const {
    return !is_over() && match_.position().turn() == color_of(who);
}

madang::Outcome LiveRound::forfeit(Who leaver) {
    match_.resign(color_of(leaver), {});
    return result();
}

// A board saves its game before the table has it. The game may then be aborted, or go on from what
// another device did, and nothing could ever finish that copy.
bool LiveRound::is_stray(const SavedGame& copy) const {
    if (was_left() && !is_over()) return true;
    const std::vector<std::string> moves = Form::write(match_).moves;
    const auto [own, tables] = std::ranges::mismatch(copy.moves, moves);
    const bool differs = own != copy.moves.end() || (copy.finished() && copy.outcome != outcome());
    return differs && (is_over() || moves.end() - tables > 1);
}

void LiveRound::keep(Store& store, const Clock& clock) const {
    const std::vector<SavedGame> copies = live::copies_of(store, origin_of(match_.setup()));
    for (const SavedGame& copy : copies) {
        const bool will_follow = is_over() && copies.size() == 1 && !copy.finished();
        if (!will_follow && is_stray(copy)) store.remove(copy.id);
    }
    if (is_over() && !store.of_origin(origin_of(match_.setup())).value_or(SavedGame()).finished())
        Session::meet(store, clock, match_.setup()).follow(match_);
}

tl::expected<Play, std::string> LiveRound::read(std::string_view line, live::Timing timing,
                                                Language language) const {
    if (line == kResign || line == "draw") return Play{Play::Kind::Act, std::string(line)};
    if (line.starts_with("move ")) take_until(line, ' ');
    const auto move = parse_move(match_.position(), line);
    if (!move) return tl::unexpected(describe(move.error(), language));
    return play_of(*move, time_left(timing.waited) + increment());
}

std::vector<std::string> LiveRound::transcript(Language language) const {
    const Game& game = match_.game();
    std::vector<std::string> lines;
    for (std::size_t ply = 0; ply <= plies(); ++ply) {
        if (std::ranges::count(offers_heard_, ply) > 0) {
            lines.push_back(
                tr(language, {"Your friend offers a draw. To accept, type draw.",
                              "친구가 무승부를 제안합니다. 받으려면 draw를 입력하세요."}));
        }
        if (ply < plies() && game.positions()[ply].turn() != match_.setup().player)
            lines.push_back(to_san(game.positions()[ply], game.moves()[ply]));
    }
    if (!is_over()) return lines;
    lines.push_back(describe(*game.outcome(), language));
    lines.emplace_back(result_token(game.result()));
    return lines;
}

Duration LiveRound::increment() const {
    return match_.has_running_clocks() ? match_.setup().time->increment : 0s;
}

Duration LiveRound::time_left(Duration waited) const {
    const Duration banked = match_.clock().banked(match_.position().turn());
    return match_.has_running_clocks() ? std::max(banked - waited, 0ms) : banked;
}

std::optional<Play> LiveRound::untold(const Match& own) const {
    const Game& game = own.game();
    if (is_over()) return std::nullopt;
    if (game.moves().size() == plies() + 1 && awaits(Who::Me))
        return play_of(game.moves().back(), own.times().empty() ? 0ms : own.times().back());
    // A win on that board came from another device, ahead of its table.
    if (!game.is_over() || players_outcome(own) == madang::Outcome::Won) return std::nullopt;
    switch (game.outcome()->ending) {
    case Ending::Resignation: return Play{Play::Kind::Act, kResign};
    case Ending::Agreement: return Play{Play::Kind::Act, "accept"};
    case Ending::Timeout: return Play{Play::Kind::Act, "flag"};
    default: return std::nullopt;
    }
}

Play LiveRound::play_of(Move move, Duration left) const {
    const std::string text = to_uci(move, Variant::Standard);
    return {Play::Kind::Move,
            match_.setup().time ? fmt::format("{} {}", text, left.count()) : text};
}

Color LiveRound::color_of(Who who) const {
    return who == Who::Me ? match_.setup().player : opposite(match_.setup().player);
}

}  // namespace madang::chess
