// The explorer, for any board: the moves that people near the player's rating make there, or that
// were made in the player's own games. A tick beside each keeps it in the repertoire.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/openings/explorer/explorer.hpp"
#include "games/chess/openings/scene/line_editor.hpp"
#include "games/chess/openings/session/own_openings.hpp"

namespace madang::chess {

// Whether the analysis board shows it.
inline const Setting kExplorerSetting{"chess.explorer", Owner::Device};

class ExplorerCard {
public:
    ExplorerCard(Context& context, std::function<void(Move)> on_play);

    // Before each frame: the moves that lead to the board, and the player's side. True if the
    // store, the player's games or their rating have changed.
    bool update(Game line, Color side);
    // The controls are "source", and for each move "explore.0" and "keep.Nf3".
    void draw(Ui& ui, Rect& flow, bool framed = true);

    [[nodiscard]] LineEditor& editor() { return editor_; }
    [[nodiscard]] Explorer& people() { return people_; }
    [[nodiscard]] const OwnOpenings& own() const { return own_; }

private:
    struct Row {
        MoveTally tally;
        bool prepared = false;
        bool avoided = false;  // Kept as a warning.
    };

    [[nodiscard]] std::string source_note(const Ui& ui) const;
    void draw_tick(Ui& ui, Rect place, const Row& row);
    void draw_figures(Ui& ui, Rect place, const MoveTally& tally) const;

    Context& context_;
    std::function<void(Move)> on_play_;
    LineEditor editor_{context_};
    Explorer people_;
    OwnOpenings own_;
    Game line_;
    Color side_ = Color::White;
    bool shows_own_ = false;
    std::optional<Exploration> shown_;  // Nothing while the model is at work.
    std::vector<Row> rows_;
};

}  // namespace madang::chess
