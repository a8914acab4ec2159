#include "games/chess/scene/analysis/retry.hpp"

namespace madang::chess {

void Retry::try_move(Move move) {
    attempt_ = move;
    refutation_.reset();
    step_ = Step::Checking;
    if (move == study_.game().node(mistake()).move) {
        judge(*study_.evaluation_at(mistake()));
    } else if (move == best().line.front()) {
        judge(best());
    }
}

void Retry::judge(const Evaluation& after) {
    if (step_ != Step::Checking) return;
    const std::vector<Key> earlier = Situation::of(study_.game(), puzzle()).earlier();
    Verdict verdict = judge_move({position(), attempt_, best(), after, earlier});
    if (solves_puzzle(verdict)) {
        step_ = Step::Solved;
        solved_.push_back(mistake());
    } else {
        step_ = Step::Asking;
        refutation_ = std::move(verdict);
    }
}

void Retry::reveal() {
    attempt_ = best().line.front();
    refutation_.reset();
    step_ = Step::Revealed;
}

bool Retry::next() {
    if (number() == count()) return false;
    ++index_;
    step_ = Step::Asking;
    attempt_ = Move{};
    refutation_.reset();
    return true;
}

}  // namespace madang::chess
