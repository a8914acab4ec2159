// Where a study is saved. A game played here keeps it among its attachments:
//
//     analysis       the game as PGN, with the player's variations and comments
//     analysis-of    a fingerprint of the moves that had been played by then
//     review         see stored_review.hpp
//     digest         see insights/digest.hpp
//
// Any other game gets a saved game of its own in kAnalysisMode, with the same attachments, and is
// found again by the fingerprint of its PGN in the set-up's "source". Its "identity" is the same in
// any export of the game, and "white", "black", "played" and "result" are for the history.
#pragma once

#include "games/chess/session/form.hpp"
#include "games/chess/session/study.hpp"

namespace madang::chess {

inline constexpr const char* kAnalysisMode = "analysis";

class StudyRecord {
public:
    // `played` is the saved game that `game` was made from, or 0.
    StudyRecord(Store& store, const GameTree& game, GameId played);
    // One from the history, in kAnalysisMode.
    StudyRecord(Store& store, const SavedGame& saved)
        : store_(&store), id_(saved.id), own_(saved) {}

    // `game` with whatever was added to it before.
    [[nodiscard]] Study load(const GameTree& game);
    // What another window has saved meanwhile joins the study first. False, saving nothing, if the
    // game has grown past what can be read back.
    [[nodiscard]] bool save(Study& study);

    // The side that the player has put at the bottom, of a game that was not played here.
    [[nodiscard]] std::optional<Color> bottom() const;
    void set_bottom(Study& study, Color side);

private:
    [[nodiscard]] Study read(const SavedGame& saved, const GameTree& game);
    void take_in_contested(Study& study, const SavedGame& saved);
    bool write(Study& study, SavedGame& saved);

    Store* store_;
    GameId id_ = 0;
    SavedGame home_;  // As it was when the study was loaded, by which it is found again.
    std::optional<std::string> played_moves_;  // Empty for a game that was not played here.
    SavedGame own_;                            // What such a game is first stored as.
    std::set<std::string> taken_in_;           // Contested PGN that the study has absorbed.
    std::string base_;                         // The PGN that the study last agreed with.
};

// What a game that was not played here is first stored as, without its attachments.
SavedGame import_entry(const GameTree& game);
// In UCI.
std::vector<std::string> main_moves(const GameTree& game);
// For "analysis-of".
std::string moves_fingerprint(const GameTree& game);

// The game may have gone on, or back, since it was studied; its moves then become the main line.
void catch_up(GameTree& studied, const GameTree& played, bool moves_changed);
// With `moves` as its main line, and whatever had taken their place as variations.
GameTree as_played(GameTree studied, std::span<const std::string> moves);
// Nothing if the saved game holds no readable analysis.
std::optional<GameTree> saved_analysis(const SavedGame& saved);

}  // namespace madang::chess
