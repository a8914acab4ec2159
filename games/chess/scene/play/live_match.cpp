#include "games/chess/scene/play/live_match.hpp"

#include <utility>

#include "engine/store/store.hpp"
#include "games/chess/match/saved_match.hpp"
#include "games/chess/scene/board/board_view.hpp"

namespace madang::chess {
namespace {

// The most thinking time that a power cut can hand back.
constexpr Duration kSaveClockEvery = 5s;

bool is_untouched(const SavedGame& saved) {
    if (saved.finished() || saved.moves.size() > 1) return false;
    if (!field(saved.attachments, "analysis").empty()) return false;
    const std::optional<Match> match = restore(saved);
    return match && !match->can_undo();
}

}  // namespace

LiveMatch::LiveMatch(Context& context, std::filesystem::path program)
    : context_(context), program_(std::move(program)) {
    seat_computer();
}

GameTree LiveMatch::to_tree() const {
    const Date played =
        saved_.id != 0 ? Date::local(saved_.started / 1000) : context_.clock.today();
    return chess::to_tree(match_, played, engine_name());
}

void LiveMatch::start(const MatchSetup& setup) {
    if (match_.clock().running()) save();
    // Asked of the store, since another window may have played on in the same game.
    if (const auto old = context_.store.load(saved_.id); old && is_untouched(*old)) {
        context_.store.remove(old->id);
    }
    from_history_ = false;
    saved_ = {};
    match_ = Match(setup);
    if (!paused_) match_.resume(now());
    seat_computer();
    save();
}

bool LiveMatch::load(const SavedGame& saved) {
    std::optional<Match> restored = restore(saved);
    if (!restored) return false;
    match_ = std::move(*restored);
    saved_ = saved;
    from_history_ = saved.finished();
    saved_at_ = now();
    seat_computer();
    return true;
}

void LiveMatch::play(Move move) {
    const Position before = match_.position();
    if (match_.play(move, now())) play_move_sound(context_, before, move);
    commit();
}

void LiveMatch::undo() {
    if (!match_.can_undo()) return;
    if (std::exchange(from_history_, false)) saved_ = {};
    match_.undo(now());
    context_.audio.play(Sound::Move);
    commit();
}

void LiveMatch::resign() {
    match_.resign(match_.resigning_side(), now());
    commit();
}

void LiveMatch::offer_draw() {
    const auto answer = [this](bool accepted) {
        if (!accepted) {
            return context_.toast(context_.tr({"The computer declines the draw and plays on.",
                                               "컴퓨터가 무승부 제안을 거절했습니다."}));
        }
        match_.agree_draw(now());
        save();
    };
    if (!match_.humans_turn()) return;
    match_.setup().two_players() ? answer(true) : computer_->consider_draw(match_.game(), answer);
}

void LiveMatch::update() {
    if (paused_) return;
    if (match_.check_flag(now())) commit();
    if (match_.computers_turn()) {
        if (const std::optional<Move> move = computer_->poll(match_)) play(*move);
    }
    warn_of_low_time();
    if (match_.clock().running() && now() - saved_at_ >= kSaveClockEvery) save();
}

void LiveMatch::pause() {
    computer_->cancel();
    if (match_.clock().running()) save();
    match_.pause(now());
    paused_ = true;
}

void LiveMatch::resume() {
    if (!paused_) return;
    match_.resume(now());
    paused_ = false;
}

void LiveMatch::warn_of_low_time() {
    const std::optional<Color> side = match_.clock().running();
    if (!side || !match_.setup().is_human(*side)) return;
    const bool low = match_.is_short_of_time(*side, now());
    if (!std::exchange(warned_[*side], low) && low) context_.audio.play(Sound::Call);
}

void LiveMatch::seat_computer() {
    const bool outside = match_.setup().opponent == Opponent::Outside;
    computer_.emplace(context_, EngineOptions{.program = outside ? outside_program() : "",
                                              .level = match_.setup().level,
                                              .seed = context_.random.next()});
}

void LiveMatch::commit() {
    computer_->cancel();
    save();
}

void LiveMatch::save() {
    // A position that is mate already is nobody's win.
    if (match_.game().moves().empty() && match_.game().is_over() && saved_.id == 0) return;
    record(match_, now(), saved_);
    context_.store.save(saved_);
    saved_at_ = now();
}

std::filesystem::path LiveMatch::outside_program() const {
    if (!program_.empty()) return program_;
    const std::string own = context_.store.setting(kEngineSetting).value_or("");
    return own.empty() ? find_stockfish().value_or("") : std::filesystem::path(own);
}

}  // namespace madang::chess
