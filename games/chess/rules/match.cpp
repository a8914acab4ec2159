#include "games/chess/rules/match.hpp"

#include <algorithm>

namespace madang::chess {

bool MatchSetup::is_set_up() const {
    constexpr Bitboard kHomeRanks = rank_mask(0) | rank_mask(1) | rank_mask(6) | rank_mask(7);
    if (start.variant() == Variant::Standard) return start != Position();
    return start.board().occupied() != kHomeRanks || count(start.castling_rooks()) != 4;
}

Match::Match(const MatchSetup& setup) : setup_(setup), game_(setup.start) {
    if (!setup.time) return;
    for (const Color color : kColors) clock_.set(color, setup.time->base, {});
}

bool Match::humans_turn() const {
    return !game_.is_over() && setup_.is_human(position().turn());
}

bool Match::computers_turn() const {
    return !game_.is_over() && !setup_.is_human(position().turn()) && setup_.is_computer();
}

bool Match::awaits_reply() const {
    return computers_turn() ||
           (setup_.opponent == Opponent::Live && !game_.is_over() && !humans_turn());
}

bool Match::can_undo() const {
    return game_.moves().size() > (setup_.is_human(setup_.start.turn()) ? 0U : 1U);
}

bool Match::is_short_of_time(Color color, Instant now) const {
    return setup_.time && clock_.left(color, now) <
                              std::clamp<Duration>(Duration(setup_.time->base) / 8, 10s, 1min);
}

bool Match::play(Move move, Instant now) {
    check_flag(now);
    // A live game's first moves cost no time, and gain none.
    const bool gains = setup_.time && (begun_ || setup_.opponent != Opponent::Live);
    const Duration increment = gains ? setup_.time->increment : 0s;
    const Duration left = clock_.left(position().turn(), now) + increment;
    const Color mover = position().turn();
    if (!replay(move, left)) return false;
    run_clock(now);
    clock_.set(mover, left, now);
    return true;
}

void Match::undo(Instant now) {
    if (!can_undo()) return;
    note({.undone = true});
    // The result has paid for it, and stands.
    if (game_.is_over()) assistance_.forfeited = false;
    do {
        game_.undo();
    } while (!humans_turn());
    if (!setup_.time) return;
    times_.resize(game_.moves().size());
    for (const Color color : kColors) clock_.set(color, time_after_last_move(color), now);
    run_clock(now);
}

void Match::resign(Color loser, Instant now) {
    game_.resign(loser);
    run_clock(now);
}

void Match::agree_draw(Instant now) {
    game_.agree_draw();
    run_clock(now);
}

bool Match::check_flag(Instant now) {
    const std::optional<Color> side = clock_.running();
    if (!side || clock_.left(*side, now) > 0ms) return false;
    game_.flag_fall(*side);
    run_clock(now);
    return true;
}

void Match::pause(Instant now) {
    paused_ = true;
    run_clock(now);
}

void Match::resume(Instant now) {
    paused_ = false;
    run_clock(now);
}

bool Match::replay(Move move, Duration left) {
    const Color mover = position().turn();
    if (!game_.play(move)) return false;
    if (draw_offer_ != mover) draw_offer_.reset();
    begun_ |= setup_.opponent == Opponent::Live ? game_.moves().size() > 1 : setup_.is_human(mover);
    if (setup_.time) times_.push_back(left);
    if (paused_) clock_.set(mover, left, {});
    return true;
}

void Match::restore_time(Duration left) {
    clock_.set(position().turn(), left, {});
}

void Match::restore_flag_fall(Color side) {
    clock_.set(side, 0ms, {});
    game_.flag_fall(side);
}

Duration Match::time_after_last_move(Color color) const {
    const std::size_t moves_ago = color == position().turn() ? 2 : 1;
    return times_.size() < moves_ago ? setup_.time->base : times_[times_.size() - moves_ago];
}

void Match::run_clock(Instant now) {
    const bool runs = has_running_clocks() && !paused_;
    clock_.run(runs ? std::optional(position().turn()) : std::nullopt, now);
}

}  // namespace madang::chess
