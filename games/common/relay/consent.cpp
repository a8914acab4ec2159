#include "games/common/relay/consent.hpp"

#include "engine/ui/dialog.hpp"
#include "engine/ui/text_field.hpp"
#include "games/common/relay/parts.hpp"
#include "games/common/relay/wording.hpp"

namespace madang {
namespace {

constexpr Phrase kWhatARelaySees{
    "A relay passes sealed messages between devices. It cannot read them, but it sees your IP "
    "address and when you play.",
    "중계 서버는 기기 사이에 암호화된 메시지를 전해 줘요. 내용은 읽지 못하지만, 내 IP 주소와 "
    "접속한 시간은 알 수 있어요."};
constexpr Phrase kPublicLimits{
    "ntfy.sh is free and run by others. It takes 250 messages a day from one address, which is a "
    "few games, and keeps them 12 hours.",
    "ntfy.sh는 다른 곳에서 운영하는 무료 서버예요. 메시지는 한 IP에서 하루 250개(게임 몇 판)까지 "
    "보낼 수 있고, 12시간 보관돼요."};

class RelayDialog final : public Dialog {
public:
    RelayDialog(Context& context, Action then) : Dialog(context), then_(std::move(then)) {
        const std::string present = context.rooms.relay();
        is_own_ = !present.empty() && present != net::kPublicRelay;
        if (is_own_) address_.set_text(present);
    }

private:
    DialogContent content() override {
        std::vector<DialogButton> buttons{{.id = "relay.use",
                                           .label = tr({"Use this relay", "이 서버 쓰기"}),
                                           .primary = true,
                                           .closes = false,
                                           .on_press = [this] { choose(); }}};
        if (!then_ && (context().rooms.in_use() || !context().rooms.relay().empty())) {
            buttons.insert(buttons.begin(), {.id = "relay.withdraw",
                                             .label = tr({"Disconnect", "연결 끊기"}),
                                             .on_press = [this] { context().rooms.withdraw(); }});
        }
        return {.title = tr({"Choose a relay", "중계 서버 고르기"}),
                .width = 480,
                .body = [this](Ui& ui, Rect& flow) { draw_form(ui, flow); },
                .buttons = std::move(buttons)};
    }

    void draw_form(Ui& ui, Rect& flow) {
        paragraph(ui, flow, tr(kWhatARelaySees));
        tabs(ui, flow.cut_top(ui.layout.control, 12),
             {.id = "relay",
              .labels = {TabLabel(Phrase{"Public ntfy.sh", "공개 서버 ntfy.sh"}).named("public"),
                         TabLabel(Phrase{"My own", "직접 입력"}).named("own")},
              .selected = is_own_ ? 1 : 0,
              .on_select =
                  [this](int index) {
                      is_own_ = index == 1;
                      if (is_own_) set_focus("relay.address");
                  },
              .name = tr(kRelay)});
        if (!is_own_) return callout(ui, flow, tr(kPublicLimits));
        address_.draw(ui, flow.cut_top(ui.layout.control, 8),
                      {.id = "relay.address",
                       .placeholder = "https://ntfy.example.org",
                       .text_size = 16,
                       .on_change = [this] { is_refused_ = false; },
                       .on_submit = [this] { choose(); },
                       .name = tr({"The relay's address", "중계 서버 주소"})});
        if (is_refused_)
            return paragraph(ui, flow, tr(kNoRelayAddress), {.size = 13, .color = ui.theme.danger});
        caption(ui, flow, tr({"Any ntfy server will do.", "ntfy 서버라면 어디든 돼요."}));
    }

    void choose() {
        const auto address = net::relay_address(is_own_ ? address_.text() : net::kPublicRelay);
        is_refused_ = !address;
        if (!address) return context().announce(tr(kNoRelayAddress));
        context().rooms.choose_relay(*address);
        close();
        if (then_) then_();
    }

    Action then_;
    TextField address_{TextField::Mode::FreeText, 200};
    bool is_own_ = false;
    bool is_refused_ = false;
};

}  // namespace

void with_relay(Context& context, Action then) {
    if (!context.rooms.relay().empty()) return then();
    context.scenes.open<RelayDialog>(context, std::move(then));
}

void with_consent(Context& context, const std::string& address, Action then) {
    if (context.rooms.knows(address)) return then();
    const auto body = [address](Ui& ui, Rect& flow) {
        callout(ui, flow, net::relay_name(address));
        paragraph(ui, flow, ui.tr(kWhatARelaySees));
        if (address == net::kPublicRelay) caption(ui, flow, ui.tr(kPublicLimits));
    };
    show_dialog(context, {.title = context.tr({"Connect to this relay?", "이 서버에 연결할까요?"}),
                          .width = 480,
                          .body = body,
                          .buttons = {{.id = "cancel", .label = context.tr({"Cancel", "취소"})},
                                      {.id = "relay.allow",
                                       .label = context.tr({"Connect", "연결하기"}),
                                       .primary = true,
                                       .on_press = [&context, address, then = std::move(then)] {
                                           context.rooms.allow(address);
                                           then();
                                       }}}});
}

void draw_relay_setting(Ui& ui, Rect& flow) {
    Context& context = ui.context;
    const std::string address = context.rooms.relay();
    draw_setting_row(
        ui, flow, kRelay,
        address.empty() ? ui.tr({"None chosen", "아직 고르지 않았어요"}) : net::relay_name(address),
        {.id = "relay.change", .label = ui.tr({"Choose…", "고르기…"}), .on_press = [&context] {
             context.scenes.open<RelayDialog>(context, Action());
         }});
}

}  // namespace madang
