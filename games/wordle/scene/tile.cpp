#include "games/wordle/scene/tile.hpp"

#include "engine/ui/widgets.hpp"

namespace madang::wordle {
namespace {

// As shares of a tile's side.
constexpr float kGap = 1.F / 8;
constexpr float kRadius = 1.F / 8;
constexpr float kLetter = 1.F / 2;
constexpr float kJamo = 0.58F;

}  // namespace

MarkColors colors_of(const Ui& ui, Mark mark) {
    if (mark == Mark::Grey) return {ui.theme.pick(rgb(0x70747C), rgb(0x5C564D)), kWhite};
    const bool green = mark == Mark::Green;
    // White would be too faint on the orange, the blue and the yellow.
    if (ui.context.settings.color_blind) return {rgb(green ? 0xF5793A : 0x85C0F9), kLightTheme.ink};
    return green ? MarkColors{kGreen, kWhite} : MarkColors{rgb(0xD4A017), kLightTheme.ink};
}

Phrase mark_word(Mark mark) {
    if (mark == Mark::Green) return {"correct", "정확"};
    return mark == Mark::Yellow ? Phrase{"present", "다른 자리"} : Phrase{"absent", "없음"};
}

std::string spoken_row(const Row& row, Language language) {
    std::string text;
    for (std::size_t place = 0; place < row.guess.size(); ++place) {
        text += fmt::format("{}{} {}", place == 0 ? "" : ", ", letter_label(row.guess[place]),
                            tr(language, mark_word(row.feedback[place])));
    }
    return text;
}

void draw_mark_symbol(Ui& ui, Rect rect, Mark mark) {
    if (!ui.context.settings.color_blind || mark == Mark::Grey) return;
    const float size = std::max(10.F, rect.h / 4);
    const Rect corner{rect.right() - size - 2, rect.y + 2, size, size};
    const Color ink = colors_of(ui, mark).ink;
    if (mark == Mark::Green) {
        icon(ui, corner, "check", ink, size);
    } else {
        ui.canvas.ring(corner.center(), size * 0.32F, ink, 1.5F);
    }
}

void draw_letter(Ui& ui, Rect rect, std::string_view label, TextStyle style) {
    const bool low = label == "ㅡ" || label == "ㅜ" || label == "ㅠ";
    style.align = Align::Center;
    ui.canvas.text(rect.moved({0, low ? -0.14F * style.size : 0}), label, style);
}

void draw_tile(Ui& ui, Rect rect, char letter, std::optional<Mark> mark) {
    const float radius = rect.h * kRadius;
    Color ink = ui.theme.ink;
    if (mark) {
        const MarkColors colors = colors_of(ui, *mark);
        ink = colors.ink;
        ui.canvas.fill(rect, colors.face, radius);
        draw_mark_symbol(ui, rect, *mark);
    } else {
        ui.canvas.outline(rect, letter != 0 ? ui.theme.soft_ink : ui.theme.line, radius, 2);
    }
    if (letter == 0) return;
    const float share = alphabet_of(letter) == Alphabet::Latin ? kLetter : kJamo;
    draw_letter(ui, rect, letter_label(letter),
                {.size = std::round(rect.h * share), .weight = Weight::Bold, .color = ink});
}

void draw_tile_row(Ui& ui, Rect rect, const Row& row) {
    const auto spoken = ui.canvas.read_as(rect, spoken_row(row, ui.language()));
    const float side = ui.canvas.snap(rect.h);
    rect.h = side;
    for (std::size_t place = 0; place < row.guess.size(); ++place) {
        draw_tile(ui, rect.cut_left(side, ui.canvas.snap(side * kGap)), row.guess[place],
                  row.feedback[place]);
    }
}

float tile_row_width(float height, std::size_t tiles) {
    return height * (static_cast<float>(tiles) * (1 + kGap) - kGap);
}

}  // namespace madang::wordle
