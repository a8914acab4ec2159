// The Review tab: the analysis board, with the review of its game. It is opened over the play
// screen or from the history, and closes to go back there.
#pragma once

#include "engine/ui/widgets.hpp"
#include "games/chess/scene/analysis/analyst.hpp"
#include "games/chess/session/study_record.hpp"

namespace madang::chess {

class GameCollection;

enum class ChessTab : std::uint8_t { Train, Play, Review, Insights };

// The same on each of the four screens.
Tabs chess_tabs(const Context& context, ChessTab selected, std::function<void(ChessTab)> on_select);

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
    // From --engine.
    std::filesystem::path engine{};
    // The Play tab, and two ways to start a game. The scene has closed by then.
    std::function<void()> play{};
    std::function<void(Position)> play_from{};
    std::function<void()> new_game{};
    // The Insights tab, with a file's games to review or with none.
    std::function<void(std::shared_ptr<const GameCollection>)> insights{};
    std::function<void()> train{};
    EngineFactory engine_factory = make_engine;
};

std::unique_ptr<Scene> make_analysis_scene(Context& context, AnalysisSetup setup);

// For saved games in kAnalysisMode. `setup.game` is not used. Null if it cannot be read.
std::unique_ptr<Scene> reopen_analysis(Context& context, const SavedGame& saved,
                                       AnalysisSetup setup = {});
std::string describe_analysis(const GameSummary& summary, Language language);
// For a row of the history: " · accuracy 81%" for `side`, or both sides'. Empty before a review.
std::string describe_accuracy(const GameSummary& summary, std::optional<Color> side,
                              Language language);

}  // namespace madang::chess
