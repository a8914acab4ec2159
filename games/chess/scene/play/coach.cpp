#include "games/chess/scene/play/coach.hpp"

#include "games/chess/notation/san.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr Effort kGlance{.nodes = 20'000};
constexpr Effort kCarefulLook{.nodes = 300'000};

}  // namespace

void Coach::watch(const Game& game, std::size_t ply) {
    if (studied_ == game.positions()[ply]) return;
    hint_ = Hint::None;
    const auto first = game.moves().begin();
    study({game.start(), {first, first + static_cast<std::ptrdiff_t>(ply)}}, kGlance);
}

void Coach::ask_hint(const Game& game) {
    if (hint_ == Hint::None || studied_ != game.position()) {
        hint_ = Hint::Piece;
        study(Situation::of(game), kCarefulLook);
    } else {
        hint_ = Hint::Move;
        tell_hint(game.position());
    }
}

std::vector<Shape> Coach::hint_shapes(const Position& position) const {
    if (hint_ == Hint::None || !best_ || studied_ != position) return {};
    // In Chess960 a castling king may stay where it is, so the arrow points at its rook.
    const Square to = position.variant() == Variant::Chess960 ? best_->to() : best_->destination();
    return {{best_->from(), hint_ == Hint::Move ? to : best_->from(), kBlueMark}};
}

void Coach::cancel() {
    job_.cancel();
    studied_.reset();
    hint_ = Hint::None;
}

void Coach::study(const Situation& situation, Effort effort) {
    job_.cancel();
    studied_ = situation.position();
    best_.reset();
    job_ = context_.jobs.start([this, situation, effort](JobLink& link) {
        link.post([this, result = engine_->analyse({situation, effort}, link.stop_token())] {
            score_ = studied_->turn() == Color::White ? result.score : -result.score;
            if (!result.lines.empty()) best_ = result.best_move();
            tell_hint(*studied_);
        });
    });
}

void Coach::tell_hint(const Position& position) {
    if (hint_ == Hint::None || !best_) return;
    if (hint_ == Hint::Move) {
        context_.toast(context_.tr({"Try {}.", "추천하는 수: {}"}, to_san(position, *best_)));
        return;
    }
    context_.toast(context_.tr({"Look at your {0} on {1}. Ask again for the move.",
                                "{1}의 {0}[을|를] 살펴보세요. 한 번 더 누르면 수를 알려 드립니다."},
                               piece_name(type_of(position.at(best_->from())), context_.language()),
                               square_name(best_->from())));
}

}  // namespace madang::chess
