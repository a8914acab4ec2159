#include "games/baseball/scene/new_game_dialog.hpp"

#include <utility>

namespace madang::baseball {

NewGameDialog::NewGameDialog(Context& context, Variant variant,
                             std::function<void(Variant)> on_start)
    : Dialog(context), variant_(variant), on_start_(std::move(on_start)) {}

DialogContent NewGameDialog::content() {
    return {
        .title = tr({"New game", "새 게임"}),
        .width = 400,
        .body = [this](Ui& ui, Rect& flow) { draw_choices(ui, flow); },
        .buttons = {
            {.id = "cancel", .label = tr({"Cancel", "취소"})},
            {.id = "start", .label = tr({"Start", "시작"}), .primary = true, .on_press = [this] {
                 on_start_(variant_);
             }}}};
}

void NewGameDialog::draw_choices(Ui& ui, Rect& flow) {
    flow.cut_top(4);
    tabs(ui, flow.cut_top(ui.layout.control, 12),
         {.id = "digits",
          .labels = {tr({"Three digits", "세 자리"}), tr({"Four digits", "네 자리"})},
          .selected = variant_.digits - kMinDigits,
          .on_select = [this](int index) { variant_.digits = kMinDigits + index; }});
    toggle(ui, flow.cut_top(ui.layout.control, 8),
           {.id = "zero",
            .label = tr({"Allow the digit 0", "숫자 0 사용"}),
            .on = variant_.zero,
            .on_change = [this](bool on) { variant_.zero = on; }});
    caption(ui, flow,
            tr({"{} possible codes. An unfinished game stays in the history.",
                "후보는 모두 {}개예요. 하던 게임은 기록에 남아요."},
               with_commas(std::ssize(all_codes(variant_)))));
}

}  // namespace madang::baseball
