// The screen behind analysis_scene.hpp. It turns input into changes of the study, and places the
// views; analysis_layout.cpp holds the part that draws.
#pragma once

#include <limits>

#include "engine/game/game_screen.hpp"
#include "games/chess/scene/analysis/analysis_scene.hpp"
#include "games/chess/scene/analysis/coach_card.hpp"
#include "games/chess/scene/analysis/eval_bar.hpp"
#include "games/chess/scene/analysis/tree_view.hpp"
#include "games/chess/scene/board/move_box.hpp"
#include "games/chess/scene/files/chess_files.hpp"

namespace madang::chess {

class AnalysisScreen final : public GameScreen {
public:
    AnalysisScreen(Context& context, AnalysisSetup setup, StudyRecord record);

private:
    static constexpr int kWholeGame = std::numeric_limits<int>::max();

    Header header() override;
    std::optional<SidePanel> side_panel(const Ui& ui) override;
    void draw_main(Ui& ui, Rect area) override;
    void draw_side_panel(Ui& ui, Rect area) override;
    void draw_help(Ui& ui, Rect& flow) override;

    void draw_board(Ui& ui, Rect area);
    void draw_coach(Ui& ui, Rect& area);
    void draw_controls(Ui& ui, Rect row);
    void draw_review_button(Ui& ui, Rect rect);
    void draw_retry_buttons(Ui& ui, Rect rect);

    [[nodiscard]] std::string subtitle() const;

    void on_update() override { analyst_.update(!retry_); }
    void on_hide() override { analyst_.pause(); }
    bool on_key(const KeyPress& press) override;
    bool on_shortcut(Shortcut shortcut) override;
    void on_paste(const std::string& text) override { files_.paste(text); }
    void on_drop(const std::string& path) override { files_.open_path(path); }
    void on_back() override;

    void play(Move move);
    void go_to(NodeId id);
    void step(int moves);
    void show_more(Rect anchor);
    void open(GameTree game);
    void leave_for(const Action& other_game);
    [[nodiscard]] GameTree game_to_share() const;

    [[nodiscard]] Color my_side() const;
    void start_retry();
    void try_move(Move move);
    void react_to_attempt();
    void reveal_answer();
    void next_puzzle();

    AnalysisSetup setup_;
    StudyRecord record_;
    Study study_;
    std::optional<Retry> retry_;
    BoardView board_;
    MoveBox move_box_;
    EvalBar eval_bar_;
    TreeView tree_;
    Analyst analyst_;
    ChessFiles files_;
};

}  // namespace madang::chess
