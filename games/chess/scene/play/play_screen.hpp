// The Play tab: the board and the controls of one match.
#pragma once

#include <deque>

#include "games/chess/openings/scene/explorer_card.hpp"
#include "games/chess/scene/analysis/eval_bar.hpp"
#include "games/chess/scene/board/move_box.hpp"
#include "games/chess/scene/play/coach.hpp"
#include "games/chess/scene/play/live_match.hpp"
#include "games/chess/scene/play/move_table.hpp"
#include "games/chess/scene/play/play_layout.hpp"
#include "games/chess/scene/shell/chess_screen.hpp"

namespace madang::chess {

// The whole match, from the player's side.
[[nodiscard]] AnalysisSetup analysis_of(const Session& session, Language language,
                                        const std::string& engine_name = {});

class PlayScreen final : public ChessScreen {
public:
    PlayScreen(Shell& shell, Session session);

    [[nodiscard]] LiveMatch& live() { return live_; }
    [[nodiscard]] const Position& shown_position() const { return game().positions()[shown_ply()]; }
    // The match as the board shows it.
    [[nodiscard]] AnalysisSetup analysis() const;
    void play_from(const Position& position);

private:
    // What is drawn: play_screen_view.cpp.
    Header header() override;
    void draw_main(Ui& ui, Rect area) override;
    // With its bar.
    [[nodiscard]] float board_shape() const override { return 1.02F; }
    void draw_help(Ui& ui, Rect& flow) override;
    std::optional<SidePanel> side_panel(const Ui& ui) override;
    void draw_side_panel(Ui& ui, Rect area) override;
    void draw_board(Ui& ui, const PlayLayout& places);
    void draw_explorer(Ui& ui, Rect& area, bool framed);
    void draw_moves(Ui& ui, Rect area);
    [[nodiscard]] std::vector<Button> buttons(const Ui& ui) const;

    // What the player can ask for: play_screen_commands.cpp.
    void declare_commands(Ui& ui) override;
    void declare_match_commands(Ui& ui);
    void declare_position_commands(Ui& ui);
    void with_help(Action action);
    void ask_coach(void (Coach::*question)(const Game&));
    void toggle_explorer(bool upright);
    void take_back();
    void rematch();
    void ask_to_resign();
    void see_to_draw();
    void send_position();
    void edit_position();

    // The board and the moves: play_screen.cpp.
    void on_show() override { live_.session().merge_help_from_copies(); }
    void on_hide() override;
    void on_update() override;
    bool on_key(const KeyPress& press) override;
    void on_drop(const std::string& path) override;
    void return_to_game();
    bool keep_for_later(const std::string& entry);
    void play_what_waits();
    void go_to(int ply);
    void try_move(Move move);
    void announce_result();
    // What helps unasked is silent where the board stands as in a game that minds help.
    [[nodiscard]] bool is_guarded() const;
    [[nodiscard]] bool shows_bar() const { return session().shows_bar() && !is_guarded(); }

    [[nodiscard]] const Session& session() const { return live_.session(); }
    [[nodiscard]] const Match& match() const { return live_.match(); }
    [[nodiscard]] const Game& game() const { return match().game(); }
    [[nodiscard]] int last_ply() const { return static_cast<int>(game().moves().size()); }
    // Typing a move brings the board back from the past.
    [[nodiscard]] int shown_ply() const { return past_ && box_.empty() ? *past_ : last_ply(); }

    LiveMatch live_;
    Coach coach_;
    BoardView board_;
    MoveBox box_;
    MoveTable table_;
    EvalBar bar_;
    std::optional<ExplorerCard> explorer_;
    ScrollView explorer_scroll_;
    std::deque<std::string> typed_ahead_;  // They follow the premove, one for each turn.
    std::optional<int> past_;              // The ply being looked at, unless it is the last.
    bool result_announced_ = false;
    bool has_room_for_result_ = true;
    bool has_room_for_explorer_ = true;
    Tween ending_;
};

}  // namespace madang::chess
