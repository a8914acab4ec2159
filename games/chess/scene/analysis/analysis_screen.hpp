// The Review tab: the analysis board, with the review of its game. It turns input into changes of
// the study, and places the views; analysis_layout.cpp holds the part that draws.
#pragma once

#include <limits>

#include "engine/ui/scroll_view.hpp"
#include "games/chess/openings/scene/explorer_card.hpp"
#include "games/chess/scene/analysis/analyst.hpp"
#include "games/chess/scene/analysis/eval_bar.hpp"
#include "games/chess/scene/analysis/guide.hpp"
#include "games/chess/scene/analysis/tree_view.hpp"
#include "games/chess/scene/board/move_box.hpp"
#include "games/chess/scene/film/film.hpp"
#include "games/chess/scene/shell/chess_screen.hpp"
#include "games/chess/session/study_record.hpp"

namespace madang::chess {

class AnalysisScreen final : public ChessScreen {
public:
    AnalysisScreen(Shell& shell, AnalysisSetup setup, StudyRecord record);

private:
    static constexpr int kWholeGame = std::numeric_limits<int>::max();

    // A reason that is being played on the board, until the study leaves `node`.
    struct Proof {
        Point point;
        NodeId node = kRootNode;
    };

    struct Place {
        NodeId node = kRootNode;
        std::size_t id_limit = 0;
    };

    Header header() override;
    std::optional<SidePanel> side_panel(const Ui& ui) override;
    void draw_main(Ui& ui, Rect area) override;
    void draw_side_panel(Ui& ui, Rect area) override;
    void draw_help(Ui& ui, Rect& flow) override;
    [[nodiscard]] Phrase help_title() const override {
        return {"Reviewing a game", "복기하는 방법"};
    }
    [[nodiscard]] float board_shape() const override { return 1.02F; }
    void draw_for_phone(Ui& ui, Rect area);
    void draw_board(Ui& ui, Rect area);
    void draw_coach(Ui& ui, Rect rect);
    void draw_words(Ui& ui, Rect& flow);
    void draw_buttons(Ui& ui, Rect& area);
    void draw_progress(Ui& ui, Rect top) const;
    void draw_steps(Ui& ui, Rect row);
    void draw_lines_link(Ui& ui, Rect row);
    [[nodiscard]] std::vector<Button> buttons(const Ui& ui) const;
    [[nodiscard]] std::string subtitle() const;
    [[nodiscard]] Remark remark() const;

    [[nodiscard]] bool may_speak();
    void on_update() override;
    void on_hide() override { analyst_.pause(); }
    bool on_key(const KeyPress& press) override;
    void declare_commands(Ui& ui) override;

    void declare_walk(Ui& ui);
    // The move that the coach speaks of, and the line that shows what is said of it.
    [[nodiscard]] NodeId spoken_of() const;
    [[nodiscard]] std::optional<Point> proof() const;

    void play(Move move);
    void step(int moves);
    void show_lines();
    void flip();
    void save();
    [[nodiscard]] GameTree game_to_share() const;
    [[nodiscard]] Color my_side() const;
    [[nodiscard]] bool is_exploring() const { return context().store.flag(kExplorerSetting); }
    // The current move in words; empty at the start.
    [[nodiscard]] std::string spoken_node() const;
    [[nodiscard]] bool is_worth_saving() const {
        return !setup_.only_to_look_at || study_.revision() > 0;
    }

    AnalysisSetup setup_;
    StudyRecord record_;
    Study study_;
    TreeView tree_;
    Analyst analyst_;
    Guide guide_{context(), study_};
    BoardView board_;
    MoveBox move_box_;
    EvalBar eval_bar_;
    ScrollView cards_;
    Film film_;
    std::optional<Proof> proof_;
    std::optional<Place> last_allowed_;
    ExplorerCard explorer_{context(), [this](Move move) { play(move); }};
    ScrollView explorer_scroll_;
    bool guided_ = false;  // It opened on the walk.
    bool shows_lines_ = true;
    std::string title_shown_;
    bool was_reviewing_ = false;
};

}  // namespace madang::chess
