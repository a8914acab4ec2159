#include "games/chess/scene/play/coach.hpp"

#include "games/chess/notation/san.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/review/measures.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr Effort kGlance{.nodes = 20'000};
constexpr Effort kCarefulLook{.nodes = 300'000};

// In words, since whoever needs a hint may not read notation yet.
std::string advice(const Position& position, Move move, Language language) {
    const std::string san = to_san(position, move);
    if (san.starts_with("O-O")) {
        return tr(language,
                  {"Castle: move your king onto the rook on {} ({}).",
                   "킹을 {}의 룩 위로 옮겨 캐슬링해 보세요 ({})."},
                  square_name(move.to()), san);
    }
    return tr(language,
              {"Move your {0} from {1} to {2} ({3}).",
               "{1}의 {0}[을|를] {2}[으로|로] 옮겨 보세요 ({3})."},
              piece_name(type_of(position.at(move.from())), language), square_name(move.from()),
              square_name(move.to()), san);
}

}  // namespace

void Coach::watch(const Game& game, std::size_t ply) {
    if (studied_ == game.positions()[ply]) return;
    cancel();
    if (game.positions()[ply] == Position()) {
        score_ = ai::kDraw;  // Nobody is ahead before the first move.
        return;
    }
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
    return {{best_->from(), hint_ == Hint::Move ? best_->to() : best_->from(), kBlueMark}};
}

void Coach::keep_to(const Position& position) {
    if (studied_ != position) cancel();
}

void Coach::cancel() {
    engine_.cancel();
    studied_.reset();
    hint_ = Hint::None;
}

void Coach::study(const Situation& situation, Effort effort) {
    studied_ = situation.position();
    best_.reset();
    engine_.start([this, situation, effort](Engine& engine, JobLink& link) {
        link.post([this, result = engine.analyse({situation, effort}, link.stop_token())] {
            score_ = for_side(studied_->turn(), result.score);
            if (!result.lines.empty()) best_ = result.best_move();
            tell_hint(*studied_);
        });
    });
}

void Coach::tell_hint(const Position& position) {
    if (hint_ == Hint::None || !best_) return;
    if (hint_ == Hint::Move) {
        context_.toast(advice(position, *best_, context_.language()));
        return;
    }
    context_.toast(context_.tr({"Look at your {0} on {1}. Ask again for the move.",
                                "{1}의 {0}[을|를] 살펴보세요. 한 번 더 누르면 수를 알려 줄게요."},
                               piece_name(type_of(position.at(best_->from())), context_.language()),
                               square_name(best_->from())));
}

}  // namespace madang::chess
