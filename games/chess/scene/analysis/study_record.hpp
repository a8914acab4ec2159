// Where a study is saved. A game played here keeps it among its attachments:
//
//     analysis       the game as PGN, with the player's variations and comments
//     analysis-of    a fingerprint of the moves that had been played by then
//     review         see stored_review.hpp
//
// Any other game gets a saved game of its own in kAnalysisMode, with the same attachments, and is
// found again by the fingerprint of its PGN in the set-up's "source".
#pragma once

#include "engine/store/store.hpp"
#include "games/chess/scene/analysis/study.hpp"

namespace madang::chess {

inline constexpr const char* kAnalysisMode = "analysis";

class StudyRecord {
public:
    // `played` is the saved game that `game` was made from, if there is one, and outlives this.
    StudyRecord(Store& store, const GameTree& game, SavedGame* played);
    // One from the history, in kAnalysisMode.
    StudyRecord(Store& store, SavedGame saved) : store_(store), own_(std::move(saved)) {}

    // `game` with whatever was added to it before.
    [[nodiscard]] Study load(const GameTree& game) const;
    void save(const Study& study);

private:
    Store& store_;
    SavedGame* played_ = nullptr;
    std::string played_moves_;
    SavedGame own_;
};

// Nothing if the saved game holds no readable analysis.
std::optional<GameTree> saved_analysis(const SavedGame& saved);

}  // namespace madang::chess
