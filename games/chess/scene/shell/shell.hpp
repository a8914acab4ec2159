// What chess's screens have in common while any of them is open: the way to each other, the files,
// and the work in the background. scene/window_shell.cpp, which knows every screen, implements it.
#pragma once

#include <memory>

#include "engine/ui/ui.hpp"
#include "games/chess/engines/engine.hpp"
#include "games/chess/scene/files/chess_files.hpp"
#include "games/chess/school/session/course.hpp"
#include "games/chess/session/help.hpp"

namespace madang::chess {

class ChessScreen;

enum class ChessTab : std::uint8_t { Train, Play, Openings, Review, Games, Insights };

// What the Review tab is to show.
struct AnalysisSetup {
    GameTree game{};
    Color bottom = Color::White;
    // Whose mistakes are "mine". Without one it goes by the names, or else by the side at the
    // bottom.
    std::optional<Color> player{};
    // The saved game that `game` was played as, or 0 for any other game.
    GameId played = 0;
    // The half-move to open at. By default the end of a played game, and the start of any other.
    std::optional<int> ply{};
    // By default the players' names.
    std::string subtitle{};
    // It is no game, such as a puzzle's solution, and stays out of the history until it is edited.
    bool only_to_look_at = false;
    EngineFactory engine_factory = make_engine;
};

class Shell : public std::enable_shared_from_this<Shell> {
public:
    virtual ~Shell() = default;

    [[nodiscard]] virtual Context& context() const = 0;
    // The UCI program of --engine, or empty.
    [[nodiscard]] virtual const std::filesystem::path& engine() const = 0;
    virtual ChessFiles& files() = 0;
    // Games, positions or puzzles.
    virtual void open_file(const std::string& path, const std::string& encoding) = 0;

    virtual void show(ChessTab tab) = 0;
    // The Games tab, with those that reached this position.
    virtual void find_games(const Position& position) = 0;
    // Over the present screen.
    virtual void review(AnalysisSetup setup) = 0;
    // The same for a played or an imported game in the store.
    virtual void review(GameId game, Color side, int ply) = 0;
    // For help that the player asks for. Runs `go_on`, unless they decline what it would cost.
    virtual void ask_about_help(const EngineLook& look, Action go_on) = 0;
    // Over the present screen, or else a message that there is nothing left in it.
    virtual void practise(Course course) = 0;
    virtual void ask_for_new_game(std::optional<Position> from) = 0;
    // The game that was on the table stays in the history, if a person had moved in it. One that
    // is at stake is resigned, if the player agrees.
    virtual void start(const MatchSetup& setup) = 0;

private:
    friend ChessScreen;

    virtual void enter(ChessScreen& screen) = 0;
    virtual void leave(ChessScreen& screen) = 0;
    virtual bool may_show(const ChessScreen& screen, const EngineLook& look,
                          const std::function<bool()>& step_back) = 0;
    // In each frame of any screen.
    virtual void tell_news(Ui& ui) = 0;
};

}  // namespace madang::chess
