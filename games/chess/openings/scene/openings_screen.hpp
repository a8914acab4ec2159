// The Openings tab: a board on which to explore, and to build and check a repertoire.
#pragma once

#include "engine/ui/scroll_view.hpp"
#include "games/chess/openings/repertoire/coverage.hpp"
#include "games/chess/openings/scene/explorer_card.hpp"
#include "games/chess/openings/session/line_drill.hpp"
#include "games/chess/scene/board/move_box.hpp"
#include "games/chess/scene/shell/chess_screen.hpp"

namespace madang::chess {

class OpeningsScreen final : public ChessScreen {
public:
    explicit OpeningsScreen(Shell& shell);

    // Asks whether to add its lines, or only to open it: by default, as a paste would.
    void offer(const std::string& pgn, Action open_as_games = {});

private:
    // What is drawn: openings_view.cpp.
    Header header() override;
    void draw_main(Ui& ui, Rect area) override;
    void draw_help(Ui& ui, Rect& flow) override;
    [[nodiscard]] Phrase help_title() const override { return {"About openings", "오프닝 안내"}; }
    void draw_line(Ui& ui, Rect& flow) const;
    void draw_repertoire(Ui& ui, Rect& flow);
    void draw_coverage(Ui& ui, Rect& flow) const;
    void draw_departures(Ui& ui, Rect& flow);
    void draw_thumb_row(Ui& ui, Rect row);

    // What happens: openings_screen.cpp.
    void on_update() override;
    bool on_key(const KeyPress& press) override;
    void on_paste(const std::string& text) override;
    void on_drop(const std::string& path) override;
    void declare_commands(Ui& ui) override;
    void declare_move_commands(Ui& ui);
    void declare_repertoire_commands(Ui& ui);

    [[nodiscard]] EngineLook look() const;
    void survey();
    void play(Move move);
    void step(int moves);
    void go_to(const Game& line);
    void take_side(Color side);
    void remember_place();
    void add_line();
    void add_usual_lines();
    void spar();

    [[nodiscard]] const Repertoire& lines() const { return repertoire_of(context().store, side_); }
    [[nodiscard]] const Position& position_before() const { return line_.positions().end()[-2]; }
    // Null unless the last move is in the repertoire.
    [[nodiscard]] const PreparedMove* last_prepared() const;
    [[nodiscard]] bool can_add() const { return !line_.moves().empty() && !last_prepared(); }

    Color side_ = Color::White;
    Game line_;
    std::vector<Move> taken_back_;  // The next to be played again last.
    BoardView board_;
    MoveBox box_;
    ExplorerCard explorer_;
    ScrollView cards_;

    bool is_stale_ = true;
    std::vector<CommonDeparture> departures_;
    LineDrill drill_;
    std::optional<Coverage> coverage_;
    bool is_surveying_ = false;
};

}  // namespace madang::chess
