#include "games/wordle/scene/keyboard_view.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/widgets.hpp"
#include "games/wordle/rules/draft.hpp"
#include "games/wordle/scene/tile.hpp"

namespace madang::wordle {
namespace {

constexpr float kKeyRadius = 8;
constexpr std::array<std::string_view, 3> kKeyRows{"qwertyuiop", "asdfghjkl", "zxcvbnm"};

struct KeyCap {
    std::string id;
    std::string label;
    float text_size;
    MarkColors colors;
    Action on_press;
    std::optional<Mark> mark{};
    std::string icon{};
};

MarkColors key_colors(const Ui& ui, std::optional<Mark> mark) {
    const Theme& theme = ui.theme;
    const Color face = theme.pick(rgb(0xE0D9CA), mix(theme.sunken, theme.ink, 0.14F));
    if (!mark) return {face, theme.ink};
    if (*mark != Mark::Grey) return colors_of(ui, *mark);
    return {theme.background, mix(theme.background, theme.soft_ink, 0.6F)};
}

void draw_key(Ui& ui, Rect rect, KeyCap key) {
    const ControlState state = ui.control(
        {.id = std::move(key.id),
         .rect = rect,
         .radius = kKeyRadius,
         .on_press = std::move(key.on_press),
         .spoken = {.name = key.label, .value = key.mark ? ui.tr(mark_word(*key.mark)) : ""}});
    ui.canvas.fill(rect, touched(ui, key.colors.face, state), kKeyRadius);
    if (key.mark) draw_mark_symbol(ui, rect, *key.mark);
    if (!key.icon.empty()) return icon(ui, rect, key.icon, key.colors.ink, 22);
    draw_letter(ui, rect.inset(2, 0), key.label,
                {.size = key.text_size,
                 .weight = Weight::Semibold,
                 .color = key.colors.ink,
                 .fit = Fit::Shrink});
}

// ㅐ and ㅔ are two letters, so they take no colour, and fade with either.
KeyCap letter_key(const Ui& ui, const Keyboard& keyboard, char key) {
    const Cells cells = typed_by(key, false, keyboard.alphabet);
    std::optional<Mark> mark;
    for (const char letter : cells.letters) {
        const std::optional<Mark> own = keyboard.marks[letter_index(letter)];
        if (cells.letters.size() == 1 || own == Mark::Grey) mark = own;
    }
    return {.id = "key." + to_text(cells),
            .label = ascii_upper(to_text(cells)),
            .text_size = keyboard.alphabet == Alphabet::Latin ? 19.F : 21.F,
            .colors = key_colors(ui, mark),
            .on_press = std::bind_front(keyboard.on_key, key),
            .mark = mark};
}

}  // namespace

// Jamo have their places whatever the layout, and Latin letters are where the layout has them.
char key_of(const KeyPress& press, Alphabet alphabet) {
    if (press.typed() == 0) return 0;
    return alphabet == Alphabet::Latin ? press.letter() : press.place;
}

void draw_keyboard(Ui& ui, Rect area, const Keyboard& keyboard) {
    const float gap = ui.layout.phone() ? 4 : 6;
    const auto columns = static_cast<float>(kKeyRows[0].size());
    const float step = ui.canvas.snap((area.w + gap) / columns - 0.4F);
    const float full_width = step * columns - gap;
    for (int index = 0; index < 3; ++index) {
        const std::string_view keys = kKeyRows[index];
        Rect row = area.centered(full_width, area.h).row(index, 3, 6);
        const float margin = (full_width + gap - step * static_cast<float>(keys.size())) / 2;
        const Rect left = row.cut_left(margin - gap, gap);
        const bool last = index == 2;
        if (last) {
            draw_key(ui, left,
                     {"key.enter",
                      ui.tr({"Enter", "입력"}),
                      15,
                      {ui.theme.accent, ui.theme.on_accent},
                      keyboard.on_enter});
        }
        for (const char key : keys)
            draw_key(ui, row.cut_left(step - gap, gap), letter_key(ui, keyboard, key));
        if (last) {
            draw_key(ui, row,
                     {"key.delete",
                      ui.tr({"Delete", "지우기"}),
                      14,
                      key_colors(ui, {}),
                      keyboard.on_delete,
                      {},
                      "backspace"});
        }
    }
}

}  // namespace madang::wordle
