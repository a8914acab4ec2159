// The Review tab: the analysis board, with the review of its game. It is opened over the play
// screen or from the history, and closes to go back there.
#pragma once

#include "engine/app/context.hpp"
#include "games/chess/scene/analysis/analyst.hpp"
#include "games/chess/session/study_record.hpp"

namespace madang::chess {

struct AnalysisSetup {
    GameTree game{};
    Color bottom = Color::White;
    // Whose mistakes are "mine". Without one they are those of the side at the bottom, if any.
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
    EngineFactory engine_factory = make_engine;
};

std::unique_ptr<Scene> make_analysis_scene(Context& context, AnalysisSetup setup);

// For saved games in kAnalysisMode. `setup.game` is not used. Null if it cannot be read.
std::unique_ptr<Scene> reopen_analysis(Context& context, const SavedGame& saved,
                                       AnalysisSetup setup = {});
std::string describe_analysis(const GameSummary& summary, Language language);

}  // namespace madang::chess
