#include "games/baseball/scene/result_view.hpp"

#include <algorithm>

#include "engine/ui/widgets.hpp"
#include "games/baseball/scene/commentary.hpp"
#include "games/baseball/scene/pads.hpp"
#include "games/baseball/scene/pitch_row.hpp"
#include "games/baseball/session/form.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/scene/emblem.hpp"
#include "games/common/scene/result_sheet.hpp"

namespace madang::baseball {
namespace {

// In pitches. Up to this much worse than the best guess is still a good one.
constexpr double kSmallCost = 0.1;
constexpr double kLargeCost = 0.5;

// Sizes of type, each before the room that it has.
struct ReportLook {
    float title, seal, guess, guess_width, counts;
};

constexpr ByLayout<ReportLook> kReportLook{.wide = {26, 68, 18, 64, 14},
                                           .narrow = ReportLook{21, 56, 15, 52, 12}};

void draw_verdict(Ui& ui, Rect line, const PitchReview& review) {
    Phrase word{"Best", "최선"};
    Color color = ui.theme.good;
    if (review.cost > kLargeCost) {
        word = {"Wasteful", "실투"};
        color = ui.theme.danger;
    } else if (review.cost > kSmallCost) {
        word = {"Loose", "아쉬움"};
        color = ui.theme.warning;
    } else if (review.cost > 0) {
        word = {"Good", "좋음"};
    }
    ui.canvas.text(line, ui.tr(word),
                   {.size = 14, .weight = Weight::Bold, .color = color, .align = Align::Right});
}

void draw_review(Ui& ui, Rect& flow, const Pitch& pitch, const PitchReview& review, bool judged) {
    const ReportLook look = ui.layout.pick(kReportLook);
    divider(ui, flow.cut_top(1, 6));
    Rect line = flow.cut_top(26);
    if (judged) draw_verdict(ui, line, review);
    ui.canvas.text(line.cut_left(look.guess_width), pitch.guess.text(),
                   {.size = look.guess, .weight = Weight::Bold, .tabular = true});
    ui.canvas.text(line,
                   with_commas(review.secrets_before) + " → " + with_commas(review.secrets_after),
                   {.size = look.counts, .color = ui.theme.soft_ink});
    if (judged && review.cost > kSmallCost) {
        caption(ui, flow,
                ui.tr({"{} would save {:.2f} pitches on average.",
                       "{}[을|를] 던졌다면 평균 {:.2f}구 빨리 맞혔을 거예요."},
                      review.best.text(), review.cost),
                0);
    }
    flow.cut_top(6);
}

// The pitch that cost the most, or else the one that told the most.
std::string coachs_word(const Play& play, Language language) {
    const std::vector<PitchReview>& reviews = play.reviews();
    if (reviews.empty())
        return tr(language, {"I am going over your pitches…", "던진 공을 살펴보고 있어요…"});
    if (reviews.size() == 1) {
        return tr(
            language,
            {"First pitch! That was one chance in {}.", "초구에 맞혔어요! {}분의 1 확률이에요."},
            reviews[0].secrets_before);
    }
    const auto guess_of = [&](auto review) {
        return play.pitches_in_hand()[review - reviews.begin()].guess.text();
    };
    // The pitch that found the code is beyond reproach.
    if (const auto worst =
            std::ranges::max_element(reviews.begin(), reviews.end() - 1, {}, &PitchReview::cost);
        worst->cost > kSmallCost) {
        return tr(language,
                  {"In place of {0}, {1} would have narrowed it down faster.",
                   "{0} 대신 {1}[을|를] 던졌다면 더 빨리 좁혔을 거예요."},
                  guess_of(worst), worst->best.text());
    }
    const auto best = std::ranges::min_element(
        reviews.begin(), reviews.end() - 1, {}, [](const PitchReview& review) {
            return static_cast<double>(review.secrets_after) / review.secrets_before;
        });
    return tr(language,
              {"Not a pitch was wasted. {0} took {1} codes down to {2}.",
               "버린 공이 없었어요. {0}[으로|로] 후보를 {1}개에서 {2}개로 줄였어요."},
              guess_of(best), best->secrets_before, best->secrets_after);
}

void draw_report(Ui& ui, Rect& flow, const Play& play) {
    const bool judged = player_pitches_in(play.session().mode());
    const ReportLook look = ui.layout.pick(kReportLook);
    const Pitches pitches = play.pitches_in_hand();
    const Outcome outcome = outcome_of(play.game());
    const bool won = outcome == Outcome::Won || (play.session().mode() == Mode::Friends &&
                                                 play.game().winner() != Winner::Both);
    Rect words = flow;
    if (flow.w >= 280) {
        const Rect picture = words.cut_left(look.seal, 14).cut_top(look.seal);
        won ? draw_seal(ui, picture, ui.tr({"★", "참"})) : draw_animal(ui, picture, "puppy");
    }
    heading_text(ui, words.cut_top(look.title + 10), result_title(play.game(), ui.language()),
                 {.size = look.title, .weight = Weight::Bold, .fit = Fit::Shrink});
    paragraph(ui, words, result_detail(play.session(), ui.language()), {.size = 14}, 0);
    flow.cut_top(std::max(look.seal, words.y - flow.y), 12);
    if (play.session().can_show_code()) {
        button(ui, flow.cut_top(ui.layout.control, 12), ui.button_for("show_code"));
    }
    // The review would tell much about the secret.
    if (play.session().keeps_secret()) return;
    if (judged && !pitches.empty() && pitches.back().strikes_out()) {
        draw_coach_note(ui, flow, coachs_word(play, ui.language()));
        flow.cut_top(8);
    }
    heading(ui, flow, ui.tr({"Review", "복기"}));
    caption(ui, flow,
            ui.tr(play.reviews().empty()
                      ? Phrase{"The coach is going over the pitches…", "코치가 살펴보고 있어요…"}
                      : Phrase{"Codes left, before and after", "던지기 전과 후의 남은 후보"}),
            8);
    for (size_t index = 0; index < play.reviews().size(); ++index) {
        draw_review(ui, flow, pitches[index], play.reviews()[index], judged);
    }
}

void draw_secret(Ui& ui, Rect& flow, const Code& secret) {
    const Rect board = flow.cut_top(96);
    const auto spoken = ui.canvas.read_as(board, spaced_digits(secret));
    ui.canvas.fill(board, kField, kCardRadius);
    Rect balls = board.centered(80 * static_cast<float>(secret.size()), 68);
    for (int place = 0; place < secret.size(); ++place)
        draw_ball(ui, balls.cut_left(80).centered(68, 68), secret[place]);
}

}  // namespace

void show_daily_result(Context& context, const Play& play, bool fresh) {
    const Game& game = play.game();
    const Language language = context.language();
    show_result_sheet(
        context, {.title = fmt::format("{} #{}", kTitle.in(language), game.setup().day.value_or(0)),
                  .headline = tr(language, {"Strikeout in {}!", "{} 만에 삼진 아웃!"},
                                 pitch_count(game.player_pitches().size(), language)),
                  .solved = true,
                  .fresh = fresh,
                  .daily = true,
                  .answer = [secret = game.setup().secret](
                                Ui& ui, Rect& flow) { draw_secret(ui, flow, secret); },
                  .coach = [&play, language] { return coachs_word(play, language); },
                  .links = {"review", "challenge"},
                  .onward = "again"});
}

void draw_result(Ui& ui, Rect area, const Play& play, ScrollView& report) {
    Rect inside = card(ui, area, ui.layout.pick(kCardPadding));
    Rect last = inside.cut_bottom(ui.layout.control, 8);
    const Rect first =
        ui.layout.phone() ? last.cut_left(last.w * 0.52F, 8) : inside.cut_bottom(last.h, 12);
    report.draw(ui, "review", inside,
                [&](Ui& inner, Rect& flow) { draw_report(inner, flow, play); });
    const Button challenge = ui.button_for(play.rival() ? "reply" : "challenge");
    std::vector buttons{ui.button_for("share")};
    if (challenge.enabled) buttons.push_back(challenge);
    if (!challenge.enabled || ui.layout.wide()) buttons.push_back(ui.button_for("leave"));
    button_row(ui, first, std::move(buttons));
    const bool daily = play.session().mode() == Mode::Daily;
    button(ui, last, ui.button_for(daily ? "result" : "again", ButtonKind::Primary));
}

}  // namespace madang::baseball
