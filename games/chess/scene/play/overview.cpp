#include "games/chess/scene/play/overview.hpp"

#include "engine/platform/paths.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/text_field.hpp"
#include "engine/ui/widgets.hpp"
#include "games/chess/engines/engine.hpp"
#include "games/chess/opponents/characters.hpp"
#include "games/chess/scene/board/board_look.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/school/session/course.hpp"
#include "games/chess/school/session/daily_share.hpp"
#include "games/chess/school/session/mistakes.hpp"
#include "games/chess/session/help.hpp"
#include "games/chess/session/rating.hpp"
#include "games/chess/session/results.hpp"
#include "games/common/figures/daily.hpp"
#include "games/common/scene/charts.hpp"

namespace madang::chess {
namespace {

constexpr Phrase kPlayed{"Played", "대국"};
constexpr Phrase kWon{"Won", "승"};
constexpr Phrase kDrawn{"Drawn", "무"};
constexpr Phrase kLost{"Lost", "패"};

void draw_results(Ui& ui, Rect& flow, const Results& results) {
    figure_row(ui, flow,
               {{with_commas(results.played()), ui.tr(kPlayed)},
                {with_commas(results.total.won), ui.tr(kWon)},
                {with_commas(results.total.drawn), ui.tr(kDrawn)},
                {with_commas(results.total.lost), ui.tr(kLost)}});
    heading(ui, flow, ui.tr({"Results by opponent", "상대별 전적"}));
    const std::array paints = result_colors(ui);
    std::vector<Bar> bars;
    const auto add_bar = [&](std::string label, const WinDrawLoss& tally) {
        bars.push_back({std::move(label),
                        {{static_cast<float>(tally.won), paints[0]},
                         {static_cast<float>(tally.drawn), paints[1]},
                         {static_cast<float>(tally.lost), paints[2]}},
                        with_commas(tally.won) + " · " + with_commas(tally.drawn) + " · " +
                            with_commas(tally.lost)});
    };
    for (const auto& [rating, tally] : results.by_character)
        add_bar(ui.tr(character_at(rating).name), tally);
    for (const auto& [level, tally] : results.by_level) add_bar(ui.tr(kLevelLabel, level), tally);
    if (results.outside.games() > 0)
        add_bar(ui.tr({"Outside engine", "외부 엔진"}), results.outside);
    if (results.live.games() > 0) add_bar(ui.tr({"Friends", "친구"}), results.live);
    if (bars.empty()) {
        return empty_note(ui, flow.cut_top(96),
                          ui.tr({"Finish a game against the computer to see your results here.",
                                 "컴퓨터와 한 판을 마치면 전적이 여기에 나와요."}));
    }
    bar_chart(ui, flow, bars);
    caption(ui, flow,
            ui.tr({"Set-up positions and games with an undo are left out.",
                   "편집한 배치와 수를 무른 대국은 빼고 셌어요."}));
    legend(ui, flow,
           {{ui.tr(kWon), paints[0]}, {ui.tr(kDrawn), paints[1]}, {ui.tr(kLost), paints[2]}});
}

}  // namespace

CardStatus menu_status(const Store& store, Date today, Language language,
                       std::function<Opened()> open_train) {
    CardStatus status{
        tr(language, {"Play, learn and solve puzzles", "대국하고, 배우고, 퍼즐 풀기"})};
    if (const auto match = match_under_way(store)) status = {progress_line(*match, language), true};
    if (const std::size_t due = read_mistakes(store, today, Wait::Barely).due.size(); due > 0) {
        status.due = Reminder{
            tr(language,
               {"{} [mistake is|mistakes are] due for practice", "복습할 실수가 {}개 있어요"}, due),
            std::move(open_train)};
    }
    return status;
}

DailyPuzzle daily_row(const Store& store, Date today, Language language) {
    DailyPuzzle row{.title = tr(language, kChessPuzzle),
                    .emblem = {rgb(0xB58A62), "chess/white_knight"},
                    .games = {kTrainingKind, kDailyMode, daily_puzzle_number(today)}};
    const std::optional<SavedGame> attempt = game_to_resume(store, row.games);
    if (!attempt) return row;
    row.outcome = attempt->outcome;
    row.figure = tr(language, daily_verdict(*attempt));
    row.helped = attempt->outcome == madang::Outcome::Finished;
    row.share = [attempt, language] { return daily_share(*attempt, language); };
    return row;
}

std::vector<Statistic> list_statistics(const Store& store, Language language) {
    const Results results = read_results(store);
    std::vector<Statistic> lines;
    const auto add = [&](std::string key, std::string label, int value) {
        lines.push_back({std::move(key), std::move(label), static_cast<double>(value)});
    };
    const auto add_tally = [&](const std::string& key, const std::string& label,
                               WinDrawLoss tally) {
        add(key + "won", label + tr(language, kWon), tally.won);
        add(key + "drawn", label + tr(language, kDrawn), tally.drawn);
        add(key + "lost", label + tr(language, kLost), tally.lost);
    };
    add("played", tr(language, kPlayed), results.played());
    add_tally("", "", results.total);
    for (const auto& [level, tally] : results.by_level) {
        add_tally(fmt::format("level_{}_", level), tr(language, kLevelLabel, level) + " · ", tally);
    }
    if (const RatingHistory rating = read_rating(store); !rating.steps.empty()) {
        add("rating", tr(language, {"Rating", "레이팅"}), rating.now.rounded());
    }
    return lines;
}

Body results_page(const Store& store) {
    return [results = read_results(store)](Ui& ui, Rect& flow) { draw_results(ui, flow, results); };
}

Body chess_settings(Store& store) {
    const auto path = std::make_shared<TextField>();
    path->set_text(store.setting(kEngineSetting).value_or(""));
    return [&store, path, stockfish = find_stockfish()](Ui& ui, Rect& flow) {
        flow.cut_top(4);
        draw_look_picker(ui, flow);
        switch_row(
            ui, flow,
            {.id = kShowBarSetting.key(),
             .label = ui.tr(kShowBarLabel),
             .detail = ui.tr({"Shows who stands better in unrated games against the computer",
                              "컴퓨터와 친선 대국을 둘 때 누가 유리한지 보여 줘요"}),
             .on = store.flag(kShowBarSetting, true),
             .on_change = [&store](bool on) { store.set_flag(kShowBarSetting, on); }});
        switch_row(
            ui, flow,
            {.id = kGentleSetting.key(),
             .label = ui.tr(kGentleLabel),
             .detail = ui.tr({"Asks before a move that hangs a piece or mate, in casual games",
                              "친선 대국에서 기물을 잃거나 메이트당할 수를 두기 전에 물어봐요"}),
             .on = store.flag(kGentleSetting),
             .on_change = [&store](bool on) { store.set_flag(kGentleSetting, on); }});
        if (!platform::starts_programs()) return;
        flow.cut_top(4);
        caption(ui, flow,
                ui.tr({"Outside engine: the path of a UCI program to play and review with",
                       "외부 엔진: 대국과 복기에 쓸 UCI 프로그램의 경로"}),
                6);
        const std::string key(kEngineSetting.key());
        path->draw(
            ui, flow.cut_top(ui.layout.control, 12),
            {.id = key,
             .placeholder = stockfish ? path_text(*stockfish) : ui.tr({"None", "없음"}),
             .on_change = [&store, path] { store.set_setting(kEngineSetting, path->text()); },
             .name = ui.tr({"Outside engine", "외부 엔진"})});
    };
}

}  // namespace madang::chess
