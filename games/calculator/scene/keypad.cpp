#include "games/calculator/scene/keypad.hpp"

#include <array>
#include <span>

#include "engine/ui/widgets.hpp"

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

// A screen reader may pass over bare punctuation.
std::string spoken_name(const Ui& ui, std::string_view key) {
    if (key == ",") return ui.tr({"Comma", "쉼표"});
    if (key == ":") return ui.tr({"Colon", "콜론"});
    if (key == ";") return ui.tr({"Semicolon", "세미콜론"});
    if (key == ".") return ui.tr({"Point", "소수점"});
    if (key == "//") return ui.tr({"Two slashes", "슬래시 두 개"});
    if (key == "\\n") return ui.tr({"Backslash n", "역슬래시 n"});
    if (key == kErase) return ui.tr({"Erase", "지우기"});
    if (key == kClear) return ui.tr({"Clear", "모두 지우기"});
    return key == kEnter ? ui.tr({"Equals", "계산하기"}) : "";
}

void draw_key(Ui& ui, Rect rect, std::string_view key, const KeypadActions& actions) {
    Button spec{.id = std::string(key),
                .text_size = std::min(32.F, std::floor(rect.h * 0.48F)),
                .spoken = {.name = spoken_name(ui, key)}};
    if (key == kErase) {
        spec.icon = "backspace";
        spec.on_press = actions.erase;
    } else if (key == kClear) {
        spec.label = "C";
        spec.on_press = actions.clear;
    } else if (key == kEnter) {
        spec.label = "=";
        spec.kind = ButtonKind::Primary;
        spec.on_press = actions.enter;
    } else {
        spec.label = std::exchange(spec.id, "key." + spec.id);
        spec.on_press = [type = actions.type, key] { type(key); };
    }
    button(ui, rect, std::move(spec));
}

}  // namespace

void draw_keypad(Ui& ui, Rect area, bool decimals, const KeypadActions& actions) {
    using Keys = std::span<const std::string_view>;
    const bool phone = ui.layout.phone();
    const Keys keys = phone ? Keys(kPhoneKeys) : Keys(kWideKeys);
    const Grid grid = phone ? Grid{area, 4, 5, 6} : Grid{area, 6, 3, 8};
    const std::string_view shares_with_point = phone ? "0" : ";";
    for (int i = 0; i < std::ssize(keys); ++i) {
        if (keys[i].empty()) continue;
        const bool double_width = i + 1 < std::ssize(keys) && keys[i + 1].empty();
        Rect place = grid.cell(i, double_width ? 2 : 1);
        if (decimals && keys[i] == shares_with_point) {
            draw_key(ui, place.cut_right((place.w - grid.gap) / 2, grid.gap), ".", actions);
        }
        draw_key(ui, place, keys[i], actions);
    }
}

}  // namespace madang::calculator
