#include "games/common/scene/result_sheet.hpp"

#include "engine/ui/dialog.hpp"
#include "games/common/scene/confetti.hpp"
#include "games/common/scene/day.hpp"

namespace madang {
namespace {

class ResultSheet final : public Dialog {
public:
    ResultSheet(Context& context, PuzzleResult result)
        : Dialog(context),
          result_(std::move(result)),
          guide_(result_.daily ? DayGuide::of(context.store) : nullptr) {
        on_update();
        if (guide_ != nullptr) result_.links.push_back(result_.onward);
        if (!result_.fresh) return;
        feast_ = today_.is_feast() && !is_an_extra();
        stamping_ = context.tween(300ms).delayed(150ms);
        if (result_.solved || feast_) confetti_ = context.tween(kConfettiTime).delayed(300ms);
    }

private:
    // It is off the list, which was done already.
    [[nodiscard]] bool is_an_extra() const {
        return today_.complete() &&
               std::ranges::none_of(today_.list, [this](const DailyPuzzle& each) {
                   return result_.title.starts_with(each.title + " #");
               });
    }

    void on_update() final {
        if (guide_ != nullptr && watch_.has_news(context().store, context().clock.today()))
            today_ = guide_->read_day();
    }

    DialogContent content() override {
        DialogButton onward{.id = result_.onward, .primary = true};
        if (guide_ != nullptr) {
            const DailyPuzzle* next = today_.next();
            onward = {.id = "day.next",
                      .label = next != nullptr ? tr(kNextPuzzle, next->title)
                                               : tr({"Back to the yard", "마당으로 가기"}),
                      .primary = true,
                      .on_press = [guide = guide_] { guide->lead_on(); }};
        }
        return {.title = result_.title,
                .body = [this](Ui& ui, Rect& flow) { draw_body(ui, flow); },
                .buttons = {{.id = "share", .closes = false}, std::move(onward)}};
    }

    // Where the day stands.
    [[nodiscard]] std::string news() const {
        if (guide_ == nullptr) return {};
        const Attendance& days = today_.attendance;
        std::string text =
            feast_ && !today_.complete()
                ? tr({"{} days in a row!", "{}일 연속 달성!"}, with_commas(days.streak))
                : (today_.complete() ? "" : tr({"Today ", "오늘 "})) +
                      today_.summary(context().language());
        if (days.earned_rest_today && today_.finished() == 1)
            text += (today_.complete() ? ". " : " ") +
                    tr({"A rest day is yours.", "쉬는 날을 받았어요."});
        return text;
    }

    // A low window has the words beside the seal.
    void draw_top(Ui& ui, Rect& flow) const {
        const bool low = ui.bounds().h < 700;
        const std::string day = news();
        Rect words = flow.cut_top(low ? 64 : day.empty() ? 136 : 158, 12);
        const Rect seal = low ? words.cut_left(64, 12) : words.cut_top(96, 6).centered(96, 96);
        if (feast_ && low) {
            ui.canvas.sprite("yard/animals/tiger_glad", words.cut_right(64));
        } else if (feast_) {
            ui.canvas.sprite("yard/animals/rabbit_glad", seal.moved({-104, 0}));
            ui.canvas.sprite("yard/animals/tiger_glad", seal.moved({104, 0}));
        }
        const bool korean = ui.language() == Language::Korean;
        draw_seal(ui, seal, result_.solved ? (korean ? "참" : "★") : (korean ? "끝" : "✓"),
                  stamping_);
        const Align align = low ? Align::Left : Align::Center;
        if (low) words = words.centered(words.w, day.empty() ? 30 : 52);
        heading_text(ui, words.cut_top(low ? 30 : 34), result_.headline,
                     {.size = low ? 19.F : 22.F,
                      .weight = Weight::Bold,
                      .align = align,
                      .fit = Fit::Shrink});
        ui.canvas.text(words, day,
                       {.size = 15,
                        .weight = feast_ ? Weight::Bold : Weight::Regular,
                        .color = feast_ ? ui.theme.danger : ui.theme.soft_ink,
                        .align = align,
                        .fit = Fit::Shrink});
    }

    void draw_body(Ui& ui, Rect& flow) {
        ui.redraw_at_midnight();
        const Rect start = flow;
        draw_top(ui, flow);
        for (const Body& part : {result_.answer, result_.card}) {
            if (!part) continue;
            part(ui, flow);
            flow.cut_top(12);
        }
        if (const std::string said = result_.coach ? result_.coach() : ""; !said.empty())
            draw_coach_note(ui, flow, said);
        std::vector<Button> links;
        for (const std::string& id : result_.links) {
            Button link = ui.button_for(id, ButtonKind::Quiet);
            link.ink = ui.theme.accent;
            link.on_press = [this, act = link.on_press] {
                close();
                act();
            };
            if (link.enabled) links.push_back(std::move(link));
        }
        if (!links.empty()) button_row(ui, flow.cut_top(ui.layout.control), std::move(links));
        draw_confetti(ui, {start.x, start.y, start.w, flow.y - start.y}, confetti_);
    }

    PuzzleResult result_;
    DayGuide* guide_;
    Today today_;
    FigureWatch watch_;
    bool feast_ = false;
    Tween stamping_;
    Tween confetti_;
};

}  // namespace

void draw_coach_note(Ui& ui, Rect& flow, const std::string& sentence) {
    constexpr float kFace = 40;
    const TextStyle style{.size = 14};
    const float lines = ui.canvas.paragraph_height(sentence, flow.w - kFace - 34, style);
    const Rect panel = flow.cut_top(std::max(kFace, lines) + 20, 4);
    ui.canvas.fill(panel, ui.theme.wash(ui.theme.accent), kCardRadius);
    Rect inside = panel.inset(12, 10);
    ui.canvas.sprite("chess/faces/magpie", inside.cut_left(kFace, 10).centered(kFace, kFace));
    ui.canvas.paragraph(inside.centered(inside.w, lines), sentence, style);
}

void show_result_sheet(Context& context, PuzzleResult result) {
    context.scenes.open<ResultSheet>(context, std::move(result));
}

}  // namespace madang
