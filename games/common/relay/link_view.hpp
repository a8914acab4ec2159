// A room's link, for another device to scan or to be sent.
#pragma once

#include "engine/net/link.hpp"
#include "engine/ui/dialog.hpp"
#include "games/common/challenge/scene/qr_code.hpp"

namespace madang {

class LinkView {
public:
    explicit LinkView(const net::RoomLink& link) : text_(link.text()), picture_(text_) {}

    // The QR code, the link and the `advice`, cut off the top of `flow`.
    void draw(Ui& ui, Rect& flow, std::string_view advice) const;

private:
    std::string text_;
    QrCode picture_;
};

// To the share sheet or the clipboard, under a line of `invitation`.
void send_link(Context& context, const net::RoomLink& link, const std::string& invitation);
// In a dialog, whose one button leaves it open until the link `has_served`.
void show_link(Context& context, const net::RoomLink& link, Phrase title, std::string advice,
               DialogButton send, std::function<bool()> has_served = {});

}  // namespace madang
