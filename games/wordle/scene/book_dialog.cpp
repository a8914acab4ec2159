#include "games/wordle/scene/book_dialog.hpp"

#include "engine/ui/dialog.hpp"
#include "games/wordle/rules/day.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/session/statistics.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

std::string row_id(BookId book) {
    return fmt::format("book.{}", book_name(book));
}

void draw_row(Ui& ui, Rect rect, BookId book, const std::string& standing, bool chosen,
              const Action& pick) {
    const std::string title = ui.tr(book_title(book));
    const std::string summary = ui.tr(book_summary(book));
    const ControlState state = ui.control({.id = row_id(book),
                                           .rect = rect,
                                           .on_press = pick,
                                           .spoken = {.role = Role::Choice,
                                                      .name = title,
                                                      .value = summary + ". " + standing,
                                                      .on = chosen}});
    ui.canvas.fill(rect, touched(ui, ui.theme.sunken, state), kControlRadius);
    Rect inside = rect.inset(14, 8);
    draw_emblem(ui, inside.cut_left(40, 14), emblem_of(book));
    const Rect tick = inside.cut_right(20, 4);
    if (chosen) icon(ui, tick, "check", ui.theme.accent);
    ui.canvas.text(inside.cut_top(22), title, {.size = 16, .weight = Weight::Bold});
    ui.canvas.text(inside.cut_top(19), summary, {.size = 13, .fit = Fit::Shrink});
    ui.canvas.text(inside, standing, {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Shrink});
}

}  // namespace

void show_books(Context& context, std::optional<BookId> current,
                std::function<void(BookId)> on_pick) {
    constexpr std::array kKoreanFirst{BookId::Ko, BookId::Ko5, BookId::Easy, BookId::En};
    const int today = day_number(context.clock.today());
    std::vector<std::pair<BookId, std::string>> rows;
    for (const BookId book : context.language() == Language::Korean ? kKoreanFirst : kBooks) {
        rows.emplace_back(
            book, today_line(read_standing(context.store, today, book).daily, context.language()));
    }
    Dialog& shown = show_dialog(context, [=, &context](Dialog& dialog) {
        const auto body = [&](Ui& ui, Rect& flow) {
            for (const auto& [book, standing] : rows) {
                draw_row(ui, flow.cut_top(76, 8), book, standing, book == current, [&, book] {
                    dialog.close();
                    on_pick(book);
                });
            }
        };
        return DialogContent{.title = context.tr(kWordBook), .body = body};
    });
    if (current) shown.set_focus(row_id(*current));
}

}  // namespace madang::wordle
