// Widgets that keep no state of their own.
#pragma once

#include <string>
#include <vector>

#include "engine/ui/ui.hpp"

namespace madang {

// On a desktop. Layout::control suits a phone too.
inline constexpr float kControlHeight = 40;

ControlState button(Ui& ui, Rect rect, Button spec);
// The width that suits its label.
float button_width(Ui& ui, const Button& spec);
// Buttons across `rect`, all as wide as their labels allow them to be equal.
void button_row(Ui& ui, Rect rect, std::vector<Button> buttons);
// `face` as it looks under the pointer, for controls that draw themselves.
Color touched(const Ui& ui, Color face, ControlState state);

class TabLabel {
public:
    TabLabel(Phrase phrase) : TabLabel(std::string(phrase.in(Language::English))) {
        korean_ = phrase.in(Language(Language::Korean).in_window());
    }
    TabLabel(std::string text);

    // In place of its English in lower case, with dashes for spaces.
    [[nodiscard]] TabLabel named(std::string name) const;
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::Korean ? korean_ : english_;
    }

private:
    std::string name_;
    std::string english_;
    std::string korean_;
};

// One of several. Each is the control ID.NAME. On a phone that has no room for them all, they are
// in a menu behind the control ID.
struct Tabs {
    std::string id;
    std::vector<TabLabel> labels;
    int selected = 0;
    bool enabled = true;
    std::function<void(int)> on_select;
    // For a screen reader, where the labels alone are a riddle: "Level".
    std::string name;
};

void tabs(Ui& ui, Rect rect, const Tabs& spec);
float tabs_width(Ui& ui, const Tabs& spec);
void dropdown(Ui& ui, Rect rect, const Tabs& spec);
float dropdown_width(Ui& ui, const Tabs& spec);

struct Switch {
    std::string id;
    std::string label;
    // Smaller text under the label; switch_row() makes room for it.
    std::string detail;
    bool on = false;
    bool enabled = true;
    std::function<void(bool)> on_change;
    // For a screen reader, if there is no label.
    std::string name;
};

// The label on the left of `rect`, the switch on its right.
void toggle(Ui& ui, Rect rect, Switch spec);

// A card's face and edge. Returns its inside.
Rect card(Ui& ui, Rect rect, float padding = 24);
// A card that floats over the screen. One that meets the bottom edge has no corners there.
void raised_card(Ui& ui, Rect rect);
// One line that a screen reader can jump to. Returns the part of `rect` that it takes.
Rect heading_text(Ui& ui, Rect rect, std::string_view text, const TextStyle& style,
                  Passage::Kind kind = Passage::Kind::Heading);
void divider(Ui& ui, Rect rect);
// A thin bar across the middle of `rect`, `share` of it filled.
void meter(Ui& ui, Rect rect, float share, Color color);
void icon(Ui& ui, Rect rect, std::string_view name, Color color, float size = 20);
// A bubble that fills `rect`. Its tail points the way of `tail`: {1, 0} is to the right.
void speech_bubble(Ui& ui, Rect rect, Color color, Vec2 tail);
// A title over a softer line, in the middle of `rect`. Either is cut short if need be.
void titled(Ui& ui, Rect rect, std::string_view title, std::string_view detail, float size = 15);
// Says, in the middle of an empty panel, what will appear in it.
void empty_note(Ui& ui, Rect rect, std::string_view text);

// These cut their height, and a gap, off the top of `flow`.
void switch_row(Ui& ui, Rect& flow, Switch spec);
void card_around(Ui& ui, Rect& flow, const Body& body);
void heading(Ui& ui, Rect& flow, std::string_view text);
void paragraph(Ui& ui, Rect& flow, std::string_view text, const TextStyle& style = {},
               float gap = 12);
// Small, soft text.
void caption(Ui& ui, Rect& flow, std::string_view text, float gap = 12);
// Text on a sunken panel, or on a wash of `color`.
void callout(Ui& ui, Rect& flow, std::string_view text, std::optional<Color> color = {});

}  // namespace madang
