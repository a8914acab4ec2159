#include "games/common/live/scene/live_screen.hpp"

#include "engine/ui/dialog.hpp"
#include "games/common/scene/confetti.hpp"
#include "games/common/scene/sounds.hpp"
#include "games/common/scene/vibration.hpp"

namespace madang::live {

LiveScreen::LiveScreen(Context& context, const GameModule& game, std::shared_ptr<Table> table)
    : GameScreen(context), game_(game), company_(context, std::move(table)) {}

bool LiveScreen::play(const Play& play) {
    if (!table().play(play)) return false;
    vibrate(context(), Pulse::Move);
    on_update();
    return true;
}

void LiveScreen::on_update() {
    if (company_.update()) {
        const Round& round = *table().round();
        const bool is_new = std::exchange(round_number_, round.deal.number) != round_number_;
        if (is_new) {
            finale_ = confetti_ = {};
            on_deal();
        }
        const Duration motion = is_new ? 0ms : on_play();
        const bool is_done = ending().has_value();
        is_saved_ = is_done && context().store.of_origin(round.deal.origin());
        if (!std::exchange(was_done_, is_done) && is_done && !is_new) {
            finale_ = context().tween(motion + context().motion(300ms));
            context().guard_touch(finale_.length);
        }
        if (!std::exchange(was_over_, is_done && round.is_over()) && was_over_ && !is_new) {
            const bool won = round.outcome() == Outcome::Won;
            if (won) confetti_ = context().tween(kConfettiTime).delayed(motion);
            context().audio.play(won ? sound::kWin : sound::kCall, motion);
            vibrate(context(), Pulse::Result);
        }
    }
    keep_posted(was_done_ ? headline() + " " + detail() : prompt());
}

void LiveScreen::declare_commands(Ui& ui) {
    ui.command("review", {"Review", "복기"}, [this] { review(); }).only_if(is_saved_);
    company_.declare_commands(ui, Listed::InOptions, [this] { close(); });
}

Header LiveScreen::header() {
    const Host& host = *game_.live();
    return {.title = tr(host.title),
            .subtitle = host.label_of(table().script().terms, context().language())};
}

void LiveScreen::draw_main(Ui& ui, Rect area) {
    if (!ui.layout.phone()) area = area.centered(std::min(area.w, 680.F), std::min(area.h, 820.F));
    const Rect strip = area.cut_top(ui.layout.phone() ? 48 : 64, ui.layout.phone() ? 6 : 12);
    const auto [board, deck] = split(ui, area, deck_height(ui, area));
    draw_board(ui, board);
    const bool is_closed = table().stage() == Table::Stage::Closed;
    if ((was_done_ || is_closed) && ui.progress(finale_) >= 1) {
        draw_ending(ui, deck);
    } else {
        draw_deck(ui, deck);
    }
    draw_strip(ui, strip);
    draw_confetti(ui, board, confetti_);
}

void LiveScreen::draw_strip(Ui& ui, Rect strip) {
    if (!ui.layout.phone()) strip = card(ui, strip, 8);
    const Button say = ui.button_for("react");
    const float width = button_width(ui, say);
    button(ui, strip.cut_right(width, 8).centered(width, ui.layout.control), say);
    ui.canvas.sprite(company_.face(), strip.cut_left(strip.h, 10));
    if (const std::optional<Phrase> speech = company_.speech(ui)) {
        const TextStyle style{.weight = Weight::Bold,
                              .color = ui.theme.accent,
                              .align = Align::Center,
                              .fit = Fit::Shrink};
        const Rect bubble =
            strip.centered(strip.w, 36)
                .cut_left(std::min(strip.w, ui.canvas.text_width(tr(*speech), style) + 28));
        const Color paint = ui.theme.wash(ui.theme.accent);
        const Vec2 root{bubble.x + 3, bubble.center().y};
        ui.canvas.fill(bubble, paint, kCardRadius);
        ui.canvas.polygon(std::array{root + Vec2{0, -6}, root + Vec2{-9, 3}, root + Vec2{2, 6}},
                          paint);
        return void(ui.canvas.text(bubble.inset(8, 0), tr(*speech), style));
    }
    Rect lines = strip.centered(strip.w, 42);
    Rect first = lines.cut_top(22);
    const TextStyle soft{.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Elide};
    const std::string record = company_.record();
    const float for_record = std::min(ui.canvas.text_width(record, soft) + 8, first.w * 0.6F);
    const Rect name = ui.canvas.text(Rect(first).cut_left(first.w - for_record), company_.name(),
                                     {.size = 16, .weight = Weight::Bold, .fit = Fit::Elide});
    first.cut_left(name.w, 7);
    ui.canvas.text(first, record, soft);
    const std::optional<Phrase> trouble = company_.trouble();
    const bool is_mine = table().awaits(Who::Me);
    ui.canvas.text(lines, trouble ? tr(*trouble) : prompt(),
                   {.size = 13,
                    .weight = Weight::Semibold,
                    .color = trouble   ? ui.theme.danger
                             : is_mine ? ui.theme.accent
                                       : ui.theme.soft_ink,
                    .fit = Fit::Elide});
}

std::string LiveScreen::headline() const {
    switch (table().round()->outcome()) {
    case Outcome::Won: return tr({"You win!", "이겼어요!"});
    case Outcome::Lost: return tr({"{} wins", "{}[이|가] 이겼어요"}, company_.name());
    case Outcome::Drawn: return tr({"A draw", "비겼어요"});
    default: break;
    }
    return tr(table().stage() == Table::Stage::Closed
                  ? Phrase{"{} has left", "{}[이|가] 나갔어요"}
                  : Phrase{"Waiting for {}", "{}[을|를] 기다려요"},
              company_.name());
}

std::string LiveScreen::detail() const {
    const Round& round = *table().round();
    if (!round.was_left() || round.goes_on_alone()) return ending().value_or("");
    if (!round.is_over()) return tr({"It counts for nobody.", "전적에는 들어가지 않아요."});
    return table().script().people.mine.has_left
               ? tr({"You left the game.", "내가 게임에서 나왔어요."})
               : company_.farewell();
}

void LiveScreen::draw_ending(Ui& ui, Rect deck) {
    Rect inside = card(ui, deck, 12);
    std::vector<Button> buttons;
    if (is_saved_) buttons.push_back(ui.button_for("review"));
    if (table().stage() == Table::Stage::Closed) {
        buttons.push_back(ui.button_for("leave", ButtonKind::Primary));
        buttons.back().label = tr({"Close", "닫기"});
    } else if (was_over_) {
        buttons.push_back(ui.button_for("rematch", ButtonKind::Primary));
    }
    if (!buttons.empty())
        button_row(ui, inside.cut_bottom(ui.layout.control, 4), std::move(buttons));
    inside = inside.centered(inside.w, std::min(inside.h, detail().empty() ? 36.F : 58.F));
    const bool won = table().round()->outcome() == Outcome::Won;
    heading_text(ui, inside.cut_top(34), headline(),
                 {.size = 24,
                  .weight = Weight::Bold,
                  .color = won ? ui.theme.good : ui.theme.ink,
                  .align = Align::Center,
                  .fit = Fit::Elide});
    ui.canvas.text(
        inside, detail(),
        {.size = 14, .color = ui.theme.soft_ink, .align = Align::Center, .fit = Fit::Elide});
}

void LiveScreen::review() {
    std::optional<SavedGame> saved = context().store.of_origin(table().round()->deal.origin());
    if (!saved) return;
    Opened screen = game_.reopen(context(), *std::move(saved));
    screen ? context().scenes.push(*std::move(screen)) : context().toast(screen.error());
}

}  // namespace madang::live
