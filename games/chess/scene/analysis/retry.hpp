// "Retry my mistakes": each mistake of one side is set again as a puzzle.
#pragma once

#include "games/chess/session/study.hpp"

namespace madang::chess {

class Retry {
public:
    enum class Step : std::uint8_t { Asking, Checking, Solved, Revealed };

    // The side must have made a mistake, and the study must not change meanwhile.
    Retry(const Study& study, Color side) : study_(study), mistakes_(study.mistakes(side)) {}

    [[nodiscard]] Step step() const { return step_; }
    [[nodiscard]] bool answered() const { return step_ == Step::Solved || step_ == Step::Revealed; }
    // Counting from 1.
    [[nodiscard]] std::size_t number() const { return index_ + 1; }
    [[nodiscard]] std::size_t finished() const { return answered() ? number() : index_; }
    [[nodiscard]] std::size_t count() const { return mistakes_.size(); }
    [[nodiscard]] const std::vector<NodeId>& mistakes() const { return mistakes_; }
    [[nodiscard]] const std::vector<NodeId>& solved() const { return solved_; }

    [[nodiscard]] NodeId mistake() const { return mistakes_[index_]; }
    [[nodiscard]] NodeId puzzle() const { return study_.game().node(mistake()).parent; }
    [[nodiscard]] const Position& position() const { return study_.game().node(puzzle()).position; }
    [[nodiscard]] const Evaluation& best() const { return *study_.evaluation_at(puzzle()); }

    // The move last tried or revealed; null before the first try.
    [[nodiscard]] Move attempt() const { return attempt_; }
    // On the last try, if it failed.
    [[nodiscard]] const std::optional<Verdict>& refutation() const { return refutation_; }

    // If step() is then Checking, the engine must evaluate the move for judge().
    void try_move(Move move);
    void judge(const Evaluation& after);
    void reveal();
    // False after the last puzzle.
    bool next();

private:
    const Study& study_;
    std::vector<NodeId> mistakes_;
    std::size_t index_ = 0;
    std::vector<NodeId> solved_;
    Step step_ = Step::Asking;
    Move attempt_{};
    std::optional<Verdict> refutation_;
};

}  // namespace madang::chess
