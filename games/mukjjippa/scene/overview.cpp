#include "games/mukjjippa/scene/overview.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/scene/charts.hpp"
#include "games/mukjjippa/scene/commentary.hpp"
#include "games/mukjjippa/scene/habits_view.hpp"
#include "games/mukjjippa/session/memory.hpp"
#include "games/mukjjippa/session/statistics.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

constexpr Phrase kPlayed{"Series played", "게임 수"};
constexpr Phrase kWon{"Won", "승"};
constexpr Phrase kLost{"Lost", "패"};
constexpr Phrase kWinRate{"Win rate (%)", "승률(%)"};

struct Breakdown {
    std::string key;
    Phrase name;
    WinLoss stats;
};

std::vector<Breakdown> breakdowns(const Store& store, const Statistics& stats) {
    std::vector<Breakdown> rows;
    for (const Level level : kLevels) {
        std::string key(level_id(level));
        std::ranges::replace(key, '-', '_');
        rows.push_back({std::move(key), level_name(level), stats.against(level)});
    }
    rows.push_back({"timed", {"Timed", "박자 모드"}, read_timed_statistics(store)});
    return rows;
}

int win_percent(WinLoss stats) {
    return static_cast<int>(std::lround(100.0 * stats.won / std::max(1, stats.played())));
}

void draw_breakdowns(Ui& ui, Rect& flow, const std::vector<Breakdown>& rows) {
    const Color won = ui.theme.accent;
    const Color lost = mix(ui.theme.line, ui.theme.soft_ink, 0.5F);
    std::vector<Bar> bars;
    bars.reserve(rows.size());
    for (const auto& [key, name, stats] : rows) {
        bars.push_back(
            {ui.tr(name),
             {{static_cast<float>(stats.won), won}, {static_cast<float>(stats.lost), lost}},
             with_commas(stats.won) + " : " + with_commas(stats.lost)});
    }
    heading(ui, flow, ui.tr({"By opponent and mode", "상대와 모드별 전적"}));
    bar_chart(ui, flow, bars);
    legend(ui, flow, {{ui.tr(kWon), won}, {ui.tr(kLost), lost}});
}

}  // namespace

Body statistics_page(const Store& store) {
    const Statistics stats = read_statistics(store);
    std::vector<Breakdown> rows = breakdowns(store, stats);
    if (stats.scripted.played() > 0) {
        rows.insert(rows.begin() + kLevels.size(), {"scripted", kScripted, stats.scripted});
    }
    if (stats.live.played() > 0) rows.push_back({"live", {"Friends", "친구"}, stats.live});
    return [all = stats.all, rows = std::move(rows),
            habits = find_habits(remembered_rounds(store))](Ui& ui, Rect& flow) {
        figure_row(ui, flow,
                   {{with_commas(all.played()), ui.tr(kPlayed)},
                    {with_commas(all.won), ui.tr(kWon)},
                    {with_commas(all.lost), ui.tr(kLost)},
                    {fmt::format("{}%", win_percent(all)), ui.tr({"Win rate", "승률"})}});
        draw_breakdowns(ui, flow, rows);
        heading(ui, flow, ui.tr(kHabitsTitle));
        draw_habits(ui, flow, habits);
    };
}

std::vector<Statistic> statistics(const Store& store, Language language) {
    const Statistics stats = read_statistics(store);
    std::vector<Statistic> lines;
    const auto add = [&lines](std::string key, std::string label, int value) {
        lines.push_back({std::move(key), std::move(label), static_cast<double>(value)});
    };
    add("played", tr(language, kPlayed), stats.all.played());
    add("won", tr(language, kWon), stats.all.won);
    add("lost", tr(language, kLost), stats.all.lost);
    add("win_rate", tr(language, kWinRate), win_percent(stats.all));
    for (const Breakdown& row : breakdowns(store, stats)) {
        const std::string_view name = row.name.in(language);
        add(row.key + "_won", tr(language, {"{}: won", "{}: 승"}, name), row.stats.won);
        add(row.key + "_lost", tr(language, {"{}: lost", "{}: 패"}, name), row.stats.lost);
    }
    return lines;
}

}  // namespace madang::mukjjippa
