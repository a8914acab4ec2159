#include "games/chess/scene/analysis/analysis_scene.hpp"

#include "engine/core/unicode.hpp"
#include "games/chess/scene/analysis/analysis_screen.hpp"
#include "games/chess/session/library.hpp"

namespace madang::chess {

Tabs chess_tabs(const Context& context, ChessTab selected,
                std::function<void(ChessTab)> on_select) {
    return {.id = "tab",
            .labels = {context.tr({"Train", "연습"}), context.tr({"Play", "대국"}),
                       context.tr({"Review", "복기"}), context.tr({"Insights", "습관"})},
            .selected = static_cast<int>(selected),
            .on_select = [selected, on_select = std::move(on_select)](int index) {
                if (const auto tab = static_cast<ChessTab>(index); tab != selected) on_select(tab);
            }};
}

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

std::string describe_accuracy(const GameSummary& summary, std::optional<Color> side,
                              Language language) {
    const std::optional<Digest> digest = digest_in(summary);
    std::string figures;
    for (const Color color : kColors) {
        if (!digest || side == opposite(color) || digest->sides[color].accuracy < 0) continue;
        figures += fmt::format("{}{:.0f}%", figures.empty() ? "" : " – ",
                               digest->sides[color].accuracy / 10.0);
    }
    return figures.empty() ? "" : tr(language, {" · accuracy {}", " · 정확도 {}"}, figures);
}

}  // namespace madang::chess
