#include "games/wordle/scene/book_dialog.hpp"

#include "games/wordle/rules/day.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/session/record.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

std::string row_id(BookId book) {
    return fmt::format("book.{}", book_name(book));
}

void draw_emblem(Ui& ui, Rect rect, BookId book) {
    const Alphabet alphabet = book_shape(book).alphabet;
    const bool harder = book == BookId::En || book == BookId::Ko;
    const char letter =
        to_cells(alphabet == Alphabet::Latin ? "a" : "ㅎ", alphabet).value().letters[0];
    draw_tile(ui, rect, letter, harder ? Mark::Green : Mark::Yellow);
}

}  // namespace

BookDialog::BookDialog(Context& context, std::optional<BookId> current,
                       std::function<void(BookId)> on_pick)
    : Dialog(context), current_(current), on_pick_(std::move(on_pick)) {
    const int today = day_number(context.clock.today());
    for (const BookId book : kBooks) {
        standings_[static_cast<std::size_t>(book)] =
            today_line(read_standing(context.store, today, book).daily, context.language());
    }
    if (current) set_focus(row_id(*current));
}

DialogContent BookDialog::content() {
    return {
        .title = tr(kWordBook), .body = [this](Ui& ui, Rect& flow) {
            constexpr std::array kKoreanFirst{BookId::Ko, BookId::Ko5, BookId::Easy, BookId::En};
            for (const BookId book : ui.language() == Language::Korean ? kKoreanFirst : kBooks) {
                draw_row(ui, flow.cut_top(76, 8), book);
            }
        }};
}

void BookDialog::draw_row(Ui& ui, Rect rect, BookId book) {
    const std::string title = ui.tr(book_title(book));
    const std::string summary = ui.tr(book_summary(book));
    const std::string& standing = standings_[static_cast<std::size_t>(book)];
    const auto pick = [this, book] {
        close();
        on_pick_(book);
    };
    const bool chosen = book == current_;
    const ControlState state = ui.control({.id = row_id(book),
                                           .rect = rect,
                                           .on_press = pick,
                                           .spoken = {.role = Role::Choice,
                                                      .name = title,
                                                      .value = summary + ". " + standing,
                                                      .on = chosen}});
    ui.canvas.fill(rect, touched(ui, ui.theme.sunken, state), kControlRadius);
    Rect inside = rect.inset(14, 8);
    draw_emblem(ui, inside.cut_left(40, 14).centered(40, 40), book);
    const Rect tick = inside.cut_right(20, 4);
    if (chosen) icon(ui, tick, "check", ui.theme.accent);
    ui.canvas.text(inside.cut_top(22), title, {.size = 16, .weight = Weight::Bold});
    ui.canvas.text(inside.cut_top(19), summary, {.size = 13, .fit = Fit::Shrink});
    ui.canvas.text(inside, standing, {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Shrink});
}

}  // namespace madang::wordle
