#include "games/calculator/scene/keypad.hpp"

#include <array>

#include "engine/ui/widgets.hpp"

namespace madang::calculator {
namespace {

constexpr int kRows = 3;
constexpr int kColumns = 6;
constexpr float kKeyGap = 8;
constexpr std::array<std::array<std::string_view, kColumns - 1>, kRows> kKeys{
    {{"7", "8", "9", ",", "//"}, {"4", "5", "6", ":", "\\n"}, {"1", "2", "3", "0", ";"}}};

}  // namespace

void draw_keypad(Ui& ui, Rect area, bool decimals, const KeypadActions& actions) {
    const float size = std::min(32.F, std::floor(area.row(0, kRows, kKeyGap).h * 0.48F));
    const auto key = [&](Rect rect, std::string_view text) {
        button(ui, rect,
               {.id = "key." + std::string(text),
                .label = std::string(text),
                .text_size = size,
                .on_press = [type = actions.type, text] { type(text); }});
    };
    const std::array<Button, kRows> last_column{
        {{.id = "erase", .icon = "backspace", .text_size = size, .on_press = actions.erase},
         {.id = "clear", .label = "C", .text_size = size, .on_press = actions.clear},
         {.id = "enter",
          .label = "=",
          .kind = ButtonKind::Primary,
          .text_size = size,
          .on_press = actions.enter}}};

    for (int row = 0; row < kRows; ++row) {
        const Rect line = area.row(row, kRows, kKeyGap);
        for (int column = 0; column + 1 < kColumns; ++column) {
            Rect place = line.column(column, kColumns, kKeyGap);
            const std::string_view text = kKeys[row][column];
            if (decimals && text == ";") key(place.cut_left((place.w - kKeyGap) / 2, kKeyGap), ".");
            key(place, text);
        }
        button(ui, line.column(kColumns - 1, kColumns, kKeyGap), last_column[row]);
    }
}

}  // namespace madang::calculator
