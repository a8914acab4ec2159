#include "games/chess/scene/play/result_card.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/player_card.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/scene/emblem.hpp"

namespace madang::chess {
namespace {

std::string rating_sentence(const LiveMatch& live, Language language) {
    if (const std::optional<RatingStep> step = live.rating_step()) {
        if (live.match().assistance().forfeited) {
            return tr(language,
                      {"It counted as a loss: your rating is {} ({:+}).",
                       "진 것으로 기록됐어요. 내 레이팅: {} ({:+})"},
                      step->rating, step->change);
        }
        return tr(language, {"Your rating is now {} ({:+}).", "내 레이팅: {} ({:+})"}, step->rating,
                  step->change);
    }
    const Match& match = live.match();
    switch (why_unrated(match).value_or(Unrated::Opponent)) {
    case Unrated::Start:
        return tr(language, {"Unrated: it was not from the normal start.",
                             "기본 배치가 아니라서 레이팅은 그대로예요."});
    case Unrated::Helped:
        return tr(language, {"Unrated: the coach helped.", "코치가 도와줘서 레이팅은 그대로예요."});
    case Unrated::Undone:
        return tr(language,
                  {"Unrated: a move was taken back.", "수를 물러서 레이팅은 그대로예요."});
    case Unrated::Casual:
        return tr(language, {"Unrated: a casual game.", "친선 대국이라 레이팅은 그대로예요."});
    case Unrated::Untracked:
        return tr(language, {"Unrated: it was begun in an older version.",
                             "예전 버전에서 시작한 대국이라 레이팅은 그대로예요."});
    case Unrated::Unplayed:
        return tr(language,
                  {"Unrated: you had not moved yet.", "한 수도 두지 않아서 레이팅은 그대로예요."});
    case Unrated::Opponent: break;
    }
    return {};
}

}  // namespace

bool is_won(const Match& match) {
    const std::optional<Color> won = winner(match.game().result());
    return won && match.setup().is_human(*won);
}

void draw_result(Ui& ui, Rect& area, const LiveMatch& live, const Tween& ending) {
    const Match& match = live.match();
    const Language language = ui.language();
    const madang::Color tone = is_won(match) ? ui.theme.good : ui.theme.accent;
    const std::string rating = rating_sentence(live, language);
    const TextStyle loud{.size = 22, .weight = Weight::Bold, .color = tone, .fit = Fit::Shrink};
    const Body body = [&](Ui& pass, Rect& flow) {
        heading_text(pass, flow.cut_top(30), result_headline(match, language), loud);
        paragraph(pass, flow, describe(*match.game().outcome(), language), {.size = 13}, 0);
        if (!rating.empty())
            paragraph(pass, flow, rating, {.size = 13, .weight = Weight::Semibold}, 0);
    };
    const float seal = is_won(match) && area.w >= kWideCard ? 64 : 0;
    const float wanted =
        std::max(seal, ui.measure(area.w - 24 - (seal > 0 ? seal + 12 : 0), body)) + 16;
    const bool whole = wanted <= area.h;
    Rect inside = area.cut_top(whole ? wanted : std::min(area.h - 2, 48.F), 8);
    ui.canvas.fill(inside, ui.theme.wash(tone), kControlRadius);
    inside = inside.inset(12, whole ? 8 : 2);
    const float side = std::min(seal, inside.h);
    if (seal > 0)
        draw_seal(ui, inside.cut_left(side, 12), ui.tr({"★", "승"}), {ending.start, 400ms});
    if (whole) return ui.flow(inside.centered(inside.w, ui.measure(inside.w, body)), body);

    const std::string headline = result_headline(match, language);
    const auto spoken =
        ui.canvas.read_as(inside, headline + ". " + result_sentences(live, language));
    if (const std::optional<RatingStep> step = live.rating_step(); step && area.w >= kWideCard) {
        ui.canvas.text(inside.cut_right(44, 4), fmt::format("{:+}", step->change),
                       {.weight = Weight::Bold, .align = Align::Right});
    }
    TextStyle brief = loud;
    brief.size = area.w >= kWideCard ? 20 : 15;
    brief.fit = Fit::Elide;
    ui.canvas.text(inside, headline, brief);
}

std::string result_sentences(const LiveMatch& live, Language language) {
    const std::string rating = rating_sentence(live, language);
    return describe(*live.match().game().outcome(), language) +
           (rating.empty() ? "" : " " + rating);
}

}  // namespace madang::chess
