#include "games/wordle/scene/notebook_screen.hpp"

#include "engine/ui/file_dialog.hpp"
#include "engine/ui/header.hpp"
#include "engine/ui/screen.hpp"
#include "engine/ui/scroll_view.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/common/scene/empty_scene.hpp"
#include "games/wordle/scene/quiz_screen.hpp"
#include "games/wordle/scene/word_card.hpp"
#include "games/wordle/text/card_wording.hpp"

namespace madang::wordle {
namespace {

constexpr Phrase kExportWords{"Export for Anki or a spreadsheet",
                              "Anki·스프레드시트용으로 내보내기"};

std::vector<std::string> all_cards() {
    return {card_file(Alphabet::Latin), card_file(Alphabet::Hangul)};
}

class NotebookScreen final : public Screen {
public:
    explicit NotebookScreen(Context& context) : Screen(context) { on_update(); }

    [[nodiscard]] std::string title() const override { return tr(kNotebook); }

private:
    void on_update() final {
        if (watch_.has_news(context().store, context().clock.today()))
            notebook_ = Notebook::read(context().store, context().clock.today());
    }

    void draw(Ui& ui) override {
        const int count = static_cast<int>(notebook_.entries.size());
        ui.redraw_at_midnight();
        ui.command("export", kExportWords, [this] { export_words(); })
            .in_options()
            .only_if(count > 0);
        Rect area = draw_header(
            ui,
            {.title = title(),
             .subtitle = count > 0 ? tr({"{} [word|words]", "{}단어"}, with_commas(count)) : ""},
            [this] { close(); });
        area = area.centered(std::min(area.w, 560.F), area.h);
        if (count == 0) return draw_empty(ui, area);
        if (!ui.layout.sideways()) draw_standing(ui, area.cut_top(92, ui.layout.gap));
        Rect start = area.cut_bottom(52, ui.layout.gap);
        area.h = std::min(area.h, 52 * static_cast<float>(count) + 16);
        // On a phone it stays under the thumb.
        if (!ui.layout.phone()) start.y = area.bottom() + ui.layout.gap;
        list_.draw(
            ui, card(ui, area, 8),
            {.id = "entries",
             .count = count,
             .height = 52,
             .draw = [&](Rect row, int index) { draw_entry(ui, row, notebook_.entries[index]); },
             .on_open = [this](int index) { show_card(context(), notebook_.entries[index].word); },
             .name = title()});
        button(ui, start,
               {.id = "quiz",
                .label = notebook_.due > 0 ? tr({"One-minute quiz", "1분 퀴즈"})
                                           : tr({"Quiz me anyway", "미리 풀어 보기"}),
                .kind = notebook_.due > 0 ? ButtonKind::Primary : ButtonKind::Plain,
                .focus = Focus::Default,
                .text_size = 16,
                .on_press = [this] { context().scenes.open<QuizScreen>(context()); }});
    }

    void draw_empty(Ui& ui, Rect area) const {
        empty_scene(
            ui, area, "magpie",
            tr({"Words that you miss, need a hint for or save from their card come back here, as "
                "a one-minute quiz.",
                "못 맞힌 단어, 힌트를 본 단어, 카드에서 담은 단어가 여기에 모여 1분 퀴즈로 다시 "
                "나와요."}));
    }

    void draw_standing(Ui& ui, Rect banner) const {
        const int due = notebook_.due;
        ui.canvas.fill(banner, ui.theme.wash(due > 0 ? ui.theme.accent : ui.theme.good),
                       kCardRadius);
        Rect inside = banner.inset(12, 8);
        draw_animal(ui, inside.cut_left(inside.h, 12), due > 0 ? "magpie" : "magpie_glad");
        titled(ui, inside,
               due > 0 ? tr({"{} [word|words] to go over", "복습할 단어 {}개"}, due)
                       : tr({"All done for today", "오늘 복습 끝!"}),
               tr({"Open a word for its card.", "단어를 누르면 카드가 나와요."}), 19);
    }

    void draw_entry(Ui& ui, Rect row, const Entry& entry) const {
        const int days = entry.due - context().clock.today();
        row = row.inset(12, 5);
        const Rect when = row.cut_right(88, 8);
        const auto card = look_up_card(entry.word);
        titled(ui, row, entry.word.text(), card ? gloss_of(*card, ui.language()) : "", 16);
        ui.canvas.text(when,
                       days <= 0   ? tr({"Today", "오늘"})
                       : days == 1 ? tr({"Tomorrow", "내일"})
                                   : tr({"In {} days", "{}일 뒤"}, days),
                       {.size = 13,
                        .weight = days <= 0 ? Weight::Semibold : Weight::Regular,
                        .color = days <= 0 ? ui.theme.accent : ui.theme.soft_ink,
                        .align = Align::Right,
                        .fit = Fit::Shrink});
    }

    void export_words() {
        std::vector<Card> cards;
        for (const Entry& entry : notebook_.entries) {
            if (const auto card = look_up_card(entry.word)) cards.push_back(*card);
        }
        ask_for_file(context(),
                     {.title = tr(kExportWords),
                      .extensions = {".csv"},
                      .to_save = FileRequest::Document{"madang-words.csv",
                                                       cards_as_csv(cards, context().language())},
                      .on_done = [&context = context()](const std::filesystem::path& /*path*/) {
                          context.toast(context.tr({"Notebook exported", "단어장을 내보냈어요"}));
                      }});
    }

    FigureWatch watch_;
    Notebook notebook_;
    ListView list_;
};

}  // namespace

Opened open_notebook(Context& context) {
    return open_later(
        context, kNotebook,
        [&context]() -> Opened { return std::make_unique<NotebookScreen>(context); }, all_cards());
}

Opened open_quiz(Context& context) {
    return open_later(
        context, kNotebook,
        [&context]() -> Opened { return std::make_unique<QuizScreen>(context); }, all_cards());
}

}  // namespace madang::wordle
