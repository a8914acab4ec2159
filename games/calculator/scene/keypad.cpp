#include "games/calculator/scene/keypad.hpp"

#include <array>
#include <span>

#include "engine/ui/widgets.hpp"
#include "games/calculator/scene/tiles.hpp"

namespace madang::calculator {
namespace {

constexpr std::string_view kErase = "erase";
constexpr std::string_view kClear = "clear";
constexpr std::string_view kEnter = "enter";

constexpr auto kWideKeys = std::to_array<std::string_view>({"7", "8", "9", ",", "//", kErase,   //
                                                            "4", "5", "6", ":", "\\n", kClear,  //
                                                            "1", "2", "3", "0", ";", kEnter});
constexpr auto kPhoneKeys = std::to_array<std::string_view>({"//", "\\n", kClear, kErase,  //
                                                             "7",  "8",   "9",    ";",     //
                                                             "4",  "5",   "6",    ":",     //
                                                             "1",  "2",   "3",    ",",     //
                                                             "0",  "",    kEnter, ""});

struct Keypad {
    std::span<const std::string_view> keys;
    Grid grid;
    std::string_view shares_with_point;
};

constexpr ByLayout<Keypad> kKeypad{
    .wide = {kWideKeys, {.columns = 6, .rows = 3, .gap = 8}, ";"},
    .phone = Keypad{kPhoneKeys, {.columns = 4, .rows = 5, .gap = 6}, "0"}};

// A screen reader may pass over bare punctuation.
std::string spoken_name(const Ui& ui, std::string_view key) {
    if (key == ",") return ui.tr({"Comma", "쉼표"});
    if (key == ":") return ui.tr({"Colon", "콜론"});
    if (key == ";") return ui.tr({"Semicolon", "세미콜론"});
    if (key == ".") return ui.tr({"Point", "소수점"});
    if (key == "//") return ui.tr({"Two slashes", "슬래시 두 개"});
    if (key == "\\n") return ui.tr({"Backslash n", "역슬래시 n"});
    return {};
}

void draw_key(Ui& ui, Rect rect, std::string_view key, const OnType& type) {
    const std::string text(key);
    Button spec{.id = "key." + text,
                .label = text,
                .on_press = std::bind_front(type, key),
                .spoken = {.name = spoken_name(ui, key)}};
    if (key == kErase || key == kClear || key == kEnter) {
        spec = ui.button_for(key);
        spec.spoken.name = std::exchange(spec.label, key == kEnter ? "=" : "C");
    }
    if (!spoken_name(ui, key).empty())
        spec.face = mix(ui.theme.card, kPurple, ui.theme.dark ? 0.35F : 0.18F);
    if (key == kErase) spec.icon = "backspace";
    if (key == kEnter) spec.kind = ButtonKind::Primary;
    spec.text_size = std::min(32.F, std::floor(rect.h * 0.48F));
    button(ui, rect, std::move(spec));
}

}  // namespace

void draw_keypad(Ui& ui, Rect area, bool decimals, const OnType& type) {
    auto [keys, grid, shares_with_point] = ui.layout.pick(kKeypad);
    grid.area = area;
    for (int i = 0; i < std::ssize(keys); ++i) {
        if (keys[i].empty()) continue;
        const bool double_width = i + 1 < std::ssize(keys) && keys[i + 1].empty();
        Rect place = grid.cell(i, double_width ? 2 : 1);
        if (decimals && keys[i] == shares_with_point) {
            draw_key(ui, place.cut_right((place.w - grid.gap) / 2, grid.gap), ".", type);
        }
        draw_key(ui, place, keys[i], type);
    }
}

}  // namespace madang::calculator
