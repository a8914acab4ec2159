#include "games/chess/library/scene/rows.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/session/library.hpp"
#include "games/chess/text/game_facts.hpp"

namespace madang::chess {
namespace {

// "You – Bandal (1500)", of a game that was played here. Empty for two players at one board.
std::string who_played(std::string_view mode, const Fields& setup, Language language) {
    const std::optional<MatchSetup> match = restore_setup(mode, setup);
    if (!match || match->two_players()) return {};
    const OpponentWords words = opponent_words(*match, language);
    const std::string me = tr(language, {"You", "나"});
    const std::string& other = match->is_computer() ? words.match : words.name;
    return match->player == Color::White ? pairing(me, other) : pairing(other, me);
}

std::string title_of_card(const GameCard& card, Language language) {
    if (!card.setup.empty()) {
        std::string players = who_played(card.mode, card.setup, language);
        return players.empty() ? tr(language, {"Two players", "2인 대국"}) : players;
    }
    std::string players = pairing(card.names[Color::White], card.names[Color::Black]);
    if (!players.empty()) return players;
    return card.event.empty() ? tr(language, {"Analysis", "분석"}) : card.event;
}

// The player's, or else both sides'.
std::string accuracy_text(const ByColor<int>& accuracy, std::optional<Color> mine) {
    std::string text;
    for (const Color color : kColors) {
        const int tenths = accuracy[color];
        if (tenths < 0 || mine == opposite(color)) continue;
        text += fmt::format("{}{:.0f}%", text.empty() ? "" : " – ", tenths / 10.0);
    }
    return text;
}

std::string import_line(const GameSummary& game, Language language) {
    const std::string result = shown_name(field(game.setup, "result"));
    const std::string moves = tr(language, {"{} [move|moves]", "{}수"}, (game.move_count + 1) / 2);
    if (result.empty() || result == "*") return tr(language, {"Analysis · {}", "분석 · {}"}, moves);
    return tr(language, {"Chess · {} in {}", "체스 · {1} 만에 {0}"}, result, moves);
}

void draw_result_badge(Ui& ui, Rect badge, const FoundGame& game) {
    const Result result = game.card->result;
    std::string label(result == Result::Draw ? "½-½" : result_token(result));
    std::optional<madang::Color> paint;
    if (result == Result::Unfinished) {
        label = "–";
    } else if (game.mine && result == Result::Draw) {
        label = ui.tr({"Draw", "무"});
    } else if (game.mine) {
        const bool won = result == win_for(*game.mine);
        label = ui.tr(won ? Phrase{"Won", "승"} : Phrase{"Lost", "패"});
        paint = won ? ui.theme.good : ui.theme.danger;
    }
    ui.canvas.fill(badge, paint ? mix(ui.theme.card, *paint, 0.12F) : ui.theme.sunken, 8);
    ui.canvas.text(badge, label,
                   {.size = 13,
                    .weight = Weight::Semibold,
                    .color = paint.value_or(ui.theme.ink),
                    .align = Align::Center});
}

void draw_row_tick(Ui& ui, Rect place, bool ticked) {
    if (!ticked) return ui.canvas.ring(place.center(), 11, ui.theme.soft_ink, 1.5F);
    std::ignore = ui.canvas.read_as(place, ui.tr({"Selected", "선택됨"}));
    ui.canvas.circle(place.center(), 11, ui.theme.accent);
    icon(ui, place, "check", ui.theme.on_accent, 16);
}

}  // namespace

HistoryHeading heading_in_history(const GameSummary& game, Date today, Language language) {
    if (game.mode != kAnalysisMode) return {who_played(game.mode, game.setup, language)};
    std::string played = field(game.setup, "played");
    // Earlier imports have their date only in a review.
    if (const auto digest = played.empty() ? digest_in(game) : std::nullopt; digest && digest->date)
        played = digest->date->iso();
    return {pairing(shown_name(field(game.setup, "white")), shown_name(field(game.setup, "black"))),
            PlayedAt::read(played).shown(today, language)};
}

std::string line_in_history(const GameSummary& game, Language language) {
    std::string line =
        game.mode == kAnalysisMode ? import_line(game, language) : history_line(game, language);
    const std::optional<Digest> digest = digest_in(game);
    if (!digest) return line;
    const std::optional<MatchSetup> setup = restore_setup(game.mode, game.setup);
    const std::string accuracy = accuracy_text(
        {{digest->sides[Color::White].accuracy, digest->sides[Color::Black].accuracy}},
        setup && !setup->two_players() ? std::optional(setup->player) : std::nullopt);
    if (!accuracy.empty()) line += tr(language, {" · accuracy {}", " · 정확도 {}"}, accuracy);
    return line;
}

void draw_game_row(Ui& ui, Rect row, const FoundGame& game, std::optional<bool> ticked) {
    const GameCard& card = *game.card;
    const Language language = ui.language();
    const bool narrow = ui.layout.upright();
    row = row.inset(narrow ? 4 : 10, 0);
    if (ticked) draw_row_tick(ui, row.cut_left(24, 8), *ticked);
    draw_result_badge(ui, row.cut_left(44, narrow ? 10 : 14).centered(44, 32), game);

    const TextStyle soft{.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Elide};
    const TextStyle figure{.size = 13, .color = soft.color, .align = Align::Right};
    Rect lower = row.centered(row.w, 42);
    Rect upper = lower.cut_top(22);
    const auto put_right = [&](Rect& line, const std::string& text) {
        if (!text.empty())
            ui.canvas.text(line.cut_right(ui.canvas.text_width(text, figure) + 1, 8), text, figure);
    };
    const std::string day = card.played.shown(ui.context.clock.today(), language);
    std::string accuracy = accuracy_text(card.accuracy, game.mine);
    if (!narrow && !accuracy.empty()) accuracy = ui.tr({"Accuracy {}", "정확도 {}"}, accuracy);
    put_right(lower, day);
    put_right(upper, accuracy);
    // A phone has room for one name in full, and the player knows their own.
    const bool is_short = narrow && game.mine && card.setup.empty();
    ui.canvas.text(upper,
                   is_short ? ui.tr({"vs {}", "vs {}"}, card.names[opposite(*game.mine)])
                            : title_of_card(card, language),
                   {.size = narrow ? 14.F : 15.F, .weight = Weight::Semibold, .fit = Fit::Elide});
    std::string detail = card.opening[language == Language::Korean ? 1 : 0];
    if (!narrow || detail.empty()) {
        detail += (detail.empty() ? "" : " · ") +
                  ui.tr({"{} [move|moves]", "{}수"}, card.boards.size() / 2);
    }
    ui.canvas.text(lower, detail, soft);
}

}  // namespace madang::chess
