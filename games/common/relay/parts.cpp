#include "games/common/relay/parts.hpp"

#include "engine/core/unicode.hpp"
#include "games/common/relay/consent.hpp"
#include "games/common/relay/wording.hpp"

namespace madang {

void draw_panel_name(Ui& ui, Rect& flow, Phrase name) {
    heading_text(ui, flow.cut_top(22, 6).inset(4, 0), ui.tr(name),
                 {.size = 14, .weight = Weight::Bold});
}

void draw_field_name(Ui& ui, Rect& flow, Phrase name) {
    ui.canvas.text(flow.cut_top(22, 4), ui.tr(name), {.size = 14, .weight = Weight::Semibold});
}

void draw_setting_row(Ui& ui, Rect& flow, Phrase name, const std::string& value, Button change) {
    Rect row = flow.cut_top(52);
    const float width = button_width(ui, change);
    button(ui, row.cut_right(width, 12).centered(width, ui.layout.control), std::move(change));
    titled(ui, row, ui.tr(name), value);
}

void draw_welcome_note(Ui& ui, Rect& flow, const std::vector<std::string>& animals, Phrase heading,
                       Phrase text) {
    const float side = ui.layout.sideways() ? 56 : 84;
    const Rect stage = flow.cut_top(side + 20, 12);
    ui.canvas.fill(stage, ui.theme.pick(rgb(0xFBF1D9), ui.theme.wash(ui.theme.accent)),
                   kControlRadius);
    const int count = static_cast<int>(animals.size());
    const Rect row = stage.centered(std::min(stage.w, side * static_cast<float>(count)), side);
    for (int index = 0; index < count; ++index) {
        ui.canvas.sprite(fmt::format("yard/animals/{}_glad", animals[index]),
                         row.column(index, count));
    }
    heading_text(ui, flow.cut_top(26, 4), ui.tr(heading),
                 {.size = 18, .weight = Weight::Bold, .align = Align::Center, .fit = Fit::Shrink});
    paragraph(ui, flow, ui.tr(text),
              {.size = 14, .color = ui.theme.soft_ink, .align = Align::Center}, 4);
}

void draw_relay_trouble(Ui& ui, Rect& flow, const net::Room& room) {
    if (room.reach() <= net::Reach::Connecting) return;
    const std::string& relay = room.link().relay;
    callout(ui, flow, describe(room.reach(), relay, ui.language()), ui.theme.warning);
    if (room.reach() != net::Reach::Unasked) return;
    button(ui, flow.cut_top(ui.layout.control, 12),
           {.id = "connect",
            .label = ui.tr({"Connect…", "연결하기…"}),
            .on_press = [&context = ui.context, relay] { with_consent(context, relay, [] {}); }});
}

NameForm::NameForm(Context& context, bool needs_name)
    : context_(context), me_(Persona::of(context.store)), needs_name_(needs_name) {
    name_.set_text(me_.name);
}

void NameForm::draw(Ui& ui, Rect& flow, Phrase question, Action submit) {
    const auto take_next_animal = [this] {
        const auto place =
            std::ranges::find(kAnimals, me_.animal.id, &Animal::id) - kAnimals.begin();
        me_.animal = kAnimals.at(static_cast<std::size_t>(place + 1) % kAnimals.size());
        context_.store.set_setting(kAnimalSetting, std::string(me_.animal.id));
    };
    draw_field_name(ui, flow, question);
    Rect row = flow.cut_top(ui.layout.control, 8);
    const Rect face = row.cut_left(row.h, 8);
    ui.control({.id = "animal",
                .rect = face,
                .radius = face.h / 2,
                .on_press = take_next_animal,
                .spoken = {.name = ui.tr({"Another animal", "다른 동물"}),
                           .value = ui.tr(me_.animal.name)}});
    ui.canvas.sprite(me_.animal.face(), face);
    name_.draw(ui, row,
               {.id = "name",
                .placeholder = needs_name_ ? "" : ui.tr(me_.animal.name),
                .text_size = 16,
                .focus = ui.touch() ? Focus::ByClick : Focus::Default,
                .on_change = [this] { fault_.clear(); },
                .on_submit = std::move(submit),
                .name = ui.tr(question)});
    if (!fault_.empty()) return paragraph(ui, flow, fault_, {.size = 13, .color = ui.theme.danger});
    caption(ui, flow,
            ui.tr({"Press the face for another animal.", "얼굴을 누르면 다른 동물로 바뀌어요."}),
            4);
}

bool NameForm::save() {
    if (!needs_name_ && trim(name_.text()).empty()) return true;
    const auto name = as_player_name(name_.text(), context_.language());
    name ? Persona{*name, me_.animal}.save(context_.store)
         : context_.announce(fault_ = name.error());
    return name.has_value();
}

}  // namespace madang
