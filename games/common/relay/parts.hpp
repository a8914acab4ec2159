// What the screens of live games, groups and devices are made of.
#pragma once

#include "engine/net/room.hpp"
#include "engine/ui/text_field.hpp"
#include "engine/ui/widgets.hpp"
#include "games/common/session/persona.hpp"

namespace madang {

// A heading over a card.
void draw_panel_name(Ui& ui, Rect& flow, Phrase name);
void draw_field_name(Ui& ui, Rect& flow, Phrase name);
// For the Settings screen.
void draw_setting_row(Ui& ui, Rect& flow, Phrase name, const std::string& value, Button change);
// Animals side by side, over a heading and a few lines.
void draw_welcome_note(Ui& ui, Rect& flow, const std::vector<std::string>& animals, Phrase heading,
                       Phrase text);
// Nothing while all is well with its relay.
void draw_relay_trouble(Ui& ui, Rect& flow, const net::Room& room);
// For Screen::paste(), when what came was no link.
inline constexpr Phrase kNoLinkPasted{"Copy the link first, then paste it here.",
                                      "링크를 먼저 복사한 다음 붙여 넣어 주세요."};

// The name and the animal by which others will know the player.
class NameForm {
public:
    // Between two people an animal is enough, but not in a group.
    explicit NameForm(Context& context, bool needs_name = false);

    [[nodiscard]] bool is_new() const { return me_.name.empty(); }
    // The controls are "animal" and "name".
    void draw(Ui& ui, Rect& flow, Phrase question, Action submit);
    // False, saying why, if the name will not do.
    bool save();

private:
    Context& context_;
    Persona me_;
    bool needs_name_;
    TextField name_{TextField::Mode::FreeText, 4 * kLongestPlayerName};
    std::string fault_;
};

}  // namespace madang
