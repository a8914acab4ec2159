#include "games/chess/scene/analysis/analysis_scene.hpp"

#include "engine/core/unicode.hpp"
#include "games/chess/scene/analysis/analysis_screen.hpp"

namespace madang::chess {

std::unique_ptr<Scene> make_analysis_scene(Context& context, AnalysisSetup setup) {
    StudyRecord record(context.store, setup.game, setup.played);
    return std::make_unique<AnalysisScreen>(context, std::move(setup), std::move(record));
}

std::unique_ptr<Scene> reopen_analysis(Context& context, const SavedGame& saved,
                                       AnalysisSetup setup) {
    std::optional<GameTree> game = saved_analysis(saved);
    if (!game) return nullptr;
    setup.game = std::move(*game);
    return std::make_unique<AnalysisScreen>(context, std::move(setup),
                                            StudyRecord(context.store, saved));
}

std::string describe_analysis(const GameSummary& summary, Language language) {
    const std::string white = printable(field(summary.setup, "white"));
    const std::string black = printable(field(summary.setup, "black"));
    if (white.empty() || white == "?") {
        return tr(language, {"Analysis · {} [move|moves]", "분석 · {}수"},
                  (summary.move_count + 1) / 2);
    }
    return tr(language, {"Analysis · {} – {}", "분석 · {} – {}"}, white, black);
}

}  // namespace madang::chess
