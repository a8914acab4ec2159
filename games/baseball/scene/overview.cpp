#include "games/baseball/scene/overview.hpp"

#include <algorithm>

#include "engine/ui/widgets.hpp"
#include "games/baseball/rules/secret.hpp"
#include "games/baseball/scene/pitch_row.hpp"
#include "games/baseball/session/form.hpp"
#include "games/baseball/session/statistics.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/scene/charts.hpp"
#include "games/common/session/ledger.hpp"

namespace madang::baseball {
namespace {

Bar bar_of(std::string label, double amount, std::string value, Color color = kBaseballBlue) {
    return {.label = std::move(label),
            .parts = {{static_cast<float>(amount), color}},
            .value = std::move(value)};
}

void draw_solved(Ui& ui, Rect& flow, const Statistics& stats, const std::vector<float>& recent) {
    heading(ui, flow, ui.tr({"Pitches over time", "최근 게임의 투구 수"}));
    if (stats.solved.games == 0) {
        return caption(ui, flow,
                       ui.tr({"Solve a code, and the pitches that each game took will appear here.",
                              "숫자를 맞히고 나면 게임별 투구 수가 여기에 나와요."}));
    }
    line_chart(ui, flow, recent, kBaseballBlue, 160);

    heading(ui, flow, ui.tr({"Games by pitches", "투구 수 분포"}));
    std::vector<Bar> bars;
    for (int pitches = std::max(1, stats.by_pitches.begin()->first);
         pitches <= stats.by_pitches.rbegin()->first; ++pitches) {
        const int games = stats.by_pitches.contains(pitches) ? stats.by_pitches.at(pitches) : 0;
        bars.push_back(bar_of(std::to_string(pitches) + (pitches == kLongGame ? "+" : ""), games,
                              with_commas(games)));
    }
    bar_chart(ui, flow, bars);

    heading(ui, flow, ui.tr({"Mean pitches by variant", "규칙별 평균 투구 수"}));
    bars.clear();
    for (const Variant variant : kVariants) {
        const auto found = stats.by_variant.find(variant_id(variant));
        if (found == stats.by_variant.end()) continue;
        const double mean = found->second.mean();
        bars.push_back(bar_of(describe(variant, ui.language()), mean, fmt::format("{:.2f}", mean)));
    }
    bar_chart(ui, flow, bars);
}

void draw_against_computer(Ui& ui, Rect& flow, const Statistics& stats) {
    const auto duel_bar = [&](Phrase label, Outcome outcome, Color color) {
        const int games = stats.duels.at(outcome);
        return bar_of(ui.tr(label), games, with_commas(games), color);
    };
    heading(ui, flow, ui.tr({"Duels", "대결"}));
    bar_chart(ui, flow,
              {duel_bar({"Won", "승"}, Outcome::Won, ui.theme.good),
               duel_bar({"Drawn", "무"}, Outcome::Drawn, ui.theme.soft_ink),
               duel_bar({"Lost", "패"}, Outcome::Lost, ui.theme.danger)});
    if (stats.computer.games == 0) return;
    heading(ui, flow, ui.tr(mode_name(Mode::ComputerTurn)));
    paragraph(
        ui, flow,
        ui.tr({"The computer has found {} [code|codes] of yours, in {:.2f} pitches on average.",
               "컴퓨터가 내 숫자 {}개를 평균 {:.2f}구 만에 맞혔어요."},
              with_commas(stats.computer.games), stats.computer.mean()));
}

std::string winner_of_two(const Game& game, Language language) {
    if (game.winner() == Winner::Both) return tr(language, {"drawn", "무승부"});
    return tr(language, {"{} won", "{} 승리"},
              tr(language, side_name(Mode::Friends, game.winner() == Winner::Computer)));
}

Phrase outcome_words(Outcome outcome, Mode mode) {
    if (outcome == Outcome::Finished) return {"found in {}", "{} 만에 맞힘"};
    if (outcome == Outcome::Drawn) return {"drawn in {}", "{} 무승부"};
    if (outcome == Outcome::Lost) {
        return has_two_sides(mode) ? Phrase{"lost after {}", "{} 패배"}
                                   : Phrase{"lost after {}", "{}까지 못 맞힘"};
    }
    return has_two_sides(mode) ? Phrase{"won in {}", "{} 승리"}
                               : Phrase{"solved in {}", "{} 만에 성공"};
}

}  // namespace

CardStatus menu_status(Context& context, const std::function<Opened()>& open_daily) {
    const auto [under_way, streak, daily_is_begun, daily_is_next, last_pitches] =
        read_standing(context.store, context.clock.today());
    if (under_way) {
        return {.text = context.tr({"{} · in progress", "{} · 진행 중"},
                                   context.tr(mode_name(*under_way))),
                .in_progress = true};
    }
    if (streak && *streak == 1) return {.text = context.tr({"Solved today", "오늘의 문제 성공!"})};
    if (streak) {
        return {.text = context.tr({"Solved today · {}-day streak", "오늘의 문제 성공 · {}일 연속"},
                                   *streak)};
    }
    if (daily_is_begun) {
        return {.text = context.tr({"{} · in progress", "{} · 진행 중"},
                                   context.tr(mode_name(Mode::Daily))),
                .in_progress = true,
                .open = open_daily};
    }
    if (daily_is_next) {
        return {.text = context.tr({"Today's code is waiting", "오늘의 문제를 풀어 보세요"}),
                .open = open_daily};
    }
    if (!last_pitches) return {.text = context.tr({"Find the hidden digits", "숨은 숫자 맞히기"})};
    return {.text = context.tr({"Last solved in {}", "지난 게임: {} 만에 성공"},
                               pitch_count(*last_pitches, context.language()))};
}

DailyPuzzle daily_row(Context& context) {
    DailyPuzzle row{.title = context.tr(kTitle),
                    .emblem = {kBaseballBlue, "7"},
                    .games = games_of(Mode::Daily)};
    row.games.day = day_number(context.clock.today());
    if (const auto game = game_to_resume(context.store, row.games); game && !game->moves.empty()) {
        row.outcome = game->outcome;
        row.helped = help_in(*game).any();
        row.figure = pitch_count(game->moves.size(), context.language());
        row.share = [game, language = context.language()] {
            const std::optional<Game> played = Form::read(*game);
            return played ? share_text(*played, help_in(*game), language) : tr(language, kTitle);
        };
    }
    return row;
}

Body charts_page(Context& context) {
    return [stats = read_statistics(context.store, context.clock.today()),
            recent = recent_pitches(context.store)](Ui& ui, Rect& flow) {
        const bool any = stats.solved.games > 0;
        figure_row(ui, flow,
                   {{with_commas(stats.solved.games), ui.tr({"Solved", "맞힌 게임"})},
                    {any ? fmt::format("{:.1f}", stats.solved.mean()) : "–",
                     ui.tr({"Mean pitches", "평균 투구"})},
                    {any ? with_commas(stats.fewest) : "–", ui.tr({"Fewest", "최소 투구"})},
                    {with_commas(stats.streak), ui.tr({"Streak", "연속"})},
                    {with_commas(stats.best_streak), ui.tr({"Best streak", "최다 연속"})}});
        draw_solved(ui, flow, stats, recent);
        draw_against_computer(ui, flow, stats);
    };
}

std::vector<Statistic> figures(const Store& store, Date today, Language language) {
    const Statistics stats = read_statistics(store, today);
    const auto figure = [&](const char* key, Phrase label, double value) {
        return Statistic{.key = key, .label = tr(language, label), .value = value};
    };
    return {
        figure("solved", {"Solved", "맞힌 게임"}, stats.solved.games),
        figure("mean_pitches", {"Mean pitches", "평균 투구 수"}, stats.solved.mean()),
        figure("fewest_pitches", {"Fewest pitches", "최소 투구 수"}, stats.fewest),
        figure("daily_solved", {"Daily codes solved", "맞힌 오늘의 문제"}, stats.dailies),
        figure("streak", {"Daily streak", "연속 성공"}, stats.streak),
        figure("best_streak", {"Best streak", "최다 연속"}, stats.best_streak),
        figure("duels_won", {"Duels won", "대결 승"}, stats.duels.at(Outcome::Won)),
        figure("duels_drawn", {"Duels drawn", "대결 무"}, stats.duels.at(Outcome::Drawn)),
        figure("duels_lost", {"Duels lost", "대결 패"}, stats.duels.at(Outcome::Lost)),
        figure("computer_turns", {"Codes the computer found", "컴퓨터가 맞힌 게임"},
               stats.computer.games),
    };
}

std::string history_line(const Store& store, const GameSummary& game, Language language) {
    const Mode mode = parse_mode(game.mode).value_or(Mode::Classic);
    const Variant variant = parse_variant(field(game.setup, kVariantKey)).value_or(Variant());
    std::string line = tr(language, mode_name(mode));
    if (game.day) line += fmt::format(" #{}", *game.day);
    if (variant != Variant()) {
        line += tr(language, {" · {} digits, {}–9", " · {}자리, {}~9"}, variant.digits,
                   variant.lowest_digit());
    }
    if (game.outcome == Outcome::Unfinished) return line;
    const std::string pitches = pitch_count(std::max(game.score, 0), language);
    if (mode == Mode::Friends) {
        // Neither of two players is "the player", so the outcome names no winner.
        const std::optional<SavedGame> saved = store.load(game.id);
        const std::optional<Game> played = saved ? Form::read(*saved) : std::nullopt;
        return line + " · " + (played ? winner_of_two(*played, language) + " · " : "") + pitches;
    }
    return line + " · " + tr(language, outcome_words(game.outcome, mode), pitches);
}

}  // namespace madang::baseball
