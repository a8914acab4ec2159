#include "games/common/relay/link_view.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/scene/sharing.hpp"

namespace madang {

void LinkView::draw(Ui& ui, Rect& flow, std::string_view advice) const {
    const bool beside = ui.layout.sideways();
    const float side = std::min(flow.w, beside ? 160.F : 212.F);
    Rect words = flow;
    const Rect place = beside ? words.cut_left(side, 16).cut_top(side) : words.cut_top(side, 10);
    if (!picture_.draw(ui, place)) words = flow;
    const Rect box = words.cut_top(32, 10);
    {
        const auto unspeakable = ui.canvas.read_as({}, {});
        ui.canvas.fill(box, ui.theme.sunken, kControlRadius);
        ui.canvas.text(box.inset(10, 0), text_,
                       {.size = 13, .align = Align::Center, .fit = Fit::Elide});
    }
    paragraph(
        ui, words, advice,
        {.size = 13, .color = ui.theme.soft_ink, .align = beside ? Align::Left : Align::Center}, 4);
    flow.cut_top(std::max(words.y, beside ? place.bottom() : 0) - flow.y);
}

void send_link(Context& context, const net::RoomLink& link, const std::string& invitation) {
    const Phrase paste{"\nPaste this into Madang (마당).", "\n마당(Madang)에 붙여 넣으면 열려요."};
    const std::string text = link.text();
    send_text(context,
              invitation + "\n" + text + (text.starts_with("http") ? "" : context.tr(paste)));
}

void show_link(Context& context, const net::RoomLink& link, Phrase title, std::string advice,
               DialogButton send, std::function<bool()> has_served) {
    send.primary = true;
    send.closes = false;
    DialogContent content{.title = context.tr(title),
                          .width = 480,
                          .body = [view = std::make_shared<LinkView>(link), advice](
                                      Ui& ui, Rect& flow) { view->draw(ui, flow, advice); },
                          .buttons = {send}};
    show_dialog(context, [content = std::move(content), has_served](Dialog& dialog) {
        if (has_served && has_served()) dialog.close();
        return content;
    });
}

}  // namespace madang
