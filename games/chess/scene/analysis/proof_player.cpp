#include "games/chess/scene/analysis/proof_player.hpp"

#include "games/chess/scene/analysis/arrows.hpp"
#include "games/chess/text/spoken.hpp"

namespace madang::chess {
namespace {

constexpr Duration kProofStep = 900ms;
constexpr int kStepsHeldAtTheEnd = 3;

}  // namespace

void ProofPlayer::start(Context& context, Point point, NodeId node) {
    const Sequence line(point.from, point.proof);
    for (std::size_t ply = 0; ply < line.size() && !line.move(ply).is_null(); ++ply) {
        context.announce(spoken_move(line.position(ply), line.move(ply), context.language()));
    }
    point_ = std::move(point);
    node_ = node;
    started_ = context.clock.now();
}

bool ProofPlayer::draw(Ui& ui, Rect area, BoardView& board, NodeId current) {
    if (!point_) return false;
    const Sequence line(point_->from, point_->proof);
    const auto steps = static_cast<std::size_t>((ui.now() - started_) / kProofStep);
    if (current != node_ || steps >= line.size() + kStepsHeldAtTheEnd) return !stop();
    ui.redraw_in(kProofStep - ((ui.now() - started_) % kProofStep));
    const std::size_t played = std::min(steps, line.size());
    board.show(line.position(played), played > 0 ? line.move(played - 1) : Move{}, Movable::Nobody);
    std::vector<Shape> shapes = point_marks(*point_, line.before(played));
    if (played < line.size()) add_arrow(shapes, line.move(played), kYellowMark);
    board.set_shapes(std::move(shapes));
    board.draw(ui, area);
    return true;
}

}  // namespace madang::chess
