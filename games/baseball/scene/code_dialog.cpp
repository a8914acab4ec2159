#include "games/baseball/scene/code_dialog.hpp"

#include "games/baseball/scene/pads.hpp"
#include "games/baseball/scene/pitch_row.hpp"
#include "games/baseball/text/wording.hpp"

namespace madang::baseball {

DialogContent CodeDialog::content() {
    return {.title = request_.title,
            .body = [this](Ui& ui, Rect& flow) { draw_form(ui, flow); },
            .buttons = {{.id = "erase",
                         .label = tr({"Erase", "지우기"}),
                         .closes = false,
                         .on_press = [this] { erase(); }},
                        {.id = "ok",
                         .label = tr({"OK", "확인"}),
                         .primary = true,
                         .closes = false,
                         .on_press = [this] { confirm(); }}}};
}

void CodeDialog::draw_form(Ui& ui, Rect& flow) {
    paragraph(ui, flow, fault_.empty() ? request_.advice : fault_,
              {.size = 14, .color = fault_.empty() ? ui.theme.soft_ink : ui.theme.danger}, 8);
    const Rect row = flow.cut_top(ui.layout.pick({.wide = 68, .sideways = 48}), 10);
    ui.canvas.fill(row, kField, kControlRadius);
    draw_code_entry(ui, row.inset(7), code_, request_.variant.digits, request_.hidden);
    draw_digit_keys(ui, flow.cut_top(94, 4),
                    {.variant = request_.variant, .type = [this](char digit) { type(digit); }});
}

bool CodeDialog::on_key(const KeyPress& press) {
    if (press.key == Key::Backspace || press.key == Key::Delete) {
        erase();
    } else if (press.key == Key::Character && press.typed() != 0) {
        if (!press.repeat) type(press.typed());
    } else {
        return Dialog::on_key(press);
    }
    return true;
}

void CodeDialog::type(char character) {
    const auto longer = append(code_, character, request_.variant);
    if (longer) {
        code_ = *longer;
        fault_.clear();
    } else if (request_.hidden && longer.error().kind == CodeError::Kind::Repeat) {
        refuse(tr({"The digits must all differ.", "서로 다른 숫자를 골라 주세요."}));
    } else {
        refuse(describe(longer.error(), request_.variant, context().language()));
    }
}

void CodeDialog::erase() {
    if (!code_.empty()) code_.pop_back();
    fault_.clear();
}

void CodeDialog::confirm() {
    if (code_.size() < request_.variant.digits) {
        return refuse(tr({"Enter all {} digits first.", "숫자 {}개를 모두 입력해 주세요."},
                         request_.variant.digits));
    }
    close();
    request_.on_code(code_);
}

void CodeDialog::refuse(std::string reason) {
    context().announce(reason);
    fault_ = std::move(reason);
}

}  // namespace madang::baseball
