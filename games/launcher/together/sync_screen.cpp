#include "games/launcher/together/sync_screen.hpp"

#include "engine/ui/dialog.hpp"
#include "engine/ui/header.hpp"
#include "games/common/relay/consent.hpp"
#include "games/common/relay/link_view.hpp"
#include "games/common/relay/parts.hpp"
#include "games/common/relay/wording.hpp"
#include "games/common/scene/sharing.hpp"
#include "games/launcher/players/handover.hpp"
#include "games/launcher/together/device_link.hpp"
#include "games/launcher/together/sync_words.hpp"

namespace madang::launcher {
namespace {

constexpr Phrase kAddDevice{"Add a device", "기기 추가하기"};

void draw_device_picture(Ui& ui, Rect rect, std::string_view sort) {
    const Color ink = ui.theme.accent;
    ui.canvas.circle(rect.center(), 20, ui.theme.wash(ink));
    if (sort == "phone") return ui.canvas.outline(rect.centered(13, 22), ink, 3, 2);
    ui.canvas.outline(rect.centered(21, 14).moved({0, -2}), ink, 2, 2);
    ui.canvas.fill(rect.centered(sort == "browser" ? 13 : 25, 2).moved({0, 8}), ink, 1);
}

void draw_device(Ui& ui, Rect& flow, std::string_view sort, const std::string& name,
                 const std::string& standing, std::optional<Button> action) {
    const TextStyle soft{.size = 13, .color = ui.theme.soft_ink};
    const float kept = action ? button_width(ui, *action) : 0;
    const float lines = ui.canvas.paragraph_height(standing, flow.w - 56 - kept, soft);
    Rect row = flow.cut_top(std::max(56.F, lines + 34));
    draw_device_picture(ui, row.cut_left(40, 12), sort);
    const Rect place = row.cut_right(kept, 4).centered(kept, ui.layout.control);
    row = row.centered(row.w, 22 + lines);
    ui.canvas.text(row.cut_top(22), name, {.weight = Weight::Semibold});
    ui.canvas.paragraph(row, standing, soft);
    if (action) button(ui, place, *std::move(action));
}

}  // namespace

SyncScreen::SyncScreen(Context& context, Together& together, std::optional<net::RoomLink> given)
    : Screen(context), sync_(together.sync()) {
    sync_.reload();
    sync_.hurry(std::ranges::any_of(sync_.state().peers, [this](const auto& each) {
        return !sync_.has_all_of_ours(each.second);
    }));
    if (given && !sync_.has_joined(*given)) after(0ms, [this, link = *given] { ask_whose(link); });
}

void SyncScreen::on_update() {
    const std::size_t others = sync_.state().peers.size();
    if (others > 0)
        keep_posted(tr({"{} devices are joined", "기기 {}대가 연결됐어요"}, others + 1));
}

void SyncScreen::on_paste(const std::string& /*text*/) {
    context().toast(tr(kNoLinkPasted));
}

void SyncScreen::add_device() {
    if (sync_.room() == nullptr) sync_.join(context().rooms.new_link(net::kSyncLink));
    const net::RoomLink link = device_link(sync_, context().store);
    const auto copy = [this, text = link.text()] {
        copy_text(context(), text, {"Link copied", "링크를 복사했어요"});
    };
    show_link(
        context(), link, kAddDevice,
        tr({"Scan this with your other device, or paste the link into Madang there. "
            "Whoever has it has all your games, so keep it to yourself.",
            "다른 기기의 카메라로 찍거나, 그 기기의 마당에 링크를 붙여 넣어요. 링크가 "
            "있으면 내 기록을 모두 볼 수 있으니 나만 간직해 주세요."}),
        {.id = "copy", .label = tr({"Copy the link", "링크 복사"}), .on_press = copy},
        [this, known = sync_.state().peers.size()] { return sync_.state().peers.size() > known; });
}

void SyncScreen::ask_whose(const net::RoomLink& link) {
    const std::optional<Persona> owner = stranger_in(link, context().store);
    if (!owner) return ask_to_join(link);
    const Action go_on_as_them = [this, link, owner = *owner] {
        const auto known = Household(context().store.folder()).named(owner.name);
        known ? ask_for_handover(context(), {.to = known->folder, .place = link.code()})
              : hand_to_newcomer(context(), owner, link.code());
    };
    show_dialog(
        context(),
        {.title = tr({"This link is {}'s", "{} 님의 링크예요"}, owner->name),
         .text = tr({"{1} is playing here. {0} can have their own games on this device too.",
                     "지금은 {1} 님이 하고 있어요. {0} 님의 기록은 이 기기에 따로 둘 수 있어요."},
                    owner->name, Persona::of(context().store).called(context().language())),
         .buttons = {{.id = "mix",
                      .label = tr({"That is me", "그게 나예요"}),
                      .on_press = [this, link] { ask_to_join(link); }},
                     {.id = "apart",
                      .label = tr({"Keep apart", "따로 두기"}),
                      .primary = true,
                      .on_press = go_on_as_them}}});
}

void SyncScreen::ask_to_join(const net::RoomLink& link) {
    std::string text =
        tr({"All the games of {} here and those on the other device will be put "
            "together, for good. Go on only if you made this link yourself.",
            "이 기기에 있는 {} 님의 기록과 다른 기기의 기록을 하나로 합쳐요. 되돌릴 수 "
            "없으니 내가 직접 만든 링크일 때만 연결해 주세요."},
           Persona::of(context().store).called(context().language()));
    if (!sync_.state().peers.empty()) {
        text += tr({" This device will stop syncing with the ones that it has now.",
                    " 지금 연결된 기기와는 동기화가 끝나요."});
    }
    ask_to_confirm(context(), tr({"Is it your own device?", "내 기기가 맞나요?"}), text,
                   tr({"Sync with it", "연결하기"}), [this, link] { sync_.join(link); });
}

void SyncScreen::ask_to_cut(const std::string& id, const std::string& name) {
    ask_to_confirm(
        context(), tr({"Cut off {}?", "{} 연결을 끊을까요?"}, name),
        tr({"It keeps what it has, but gets nothing new, and the old link stops working. "
            "The other devices on this list go on by themselves.",
            "그 기기에 있는 기록은 남지만 새 기록은 가지 않고, 예전 링크도 쓸 수 없게 "
            "돼요. 목록의 다른 기기는 그대로 이어져요."}),
        tr({"Cut it off", "연결 끊기"}), [this, id] { sync_.cut_off(id); });
}

void SyncScreen::draw(Ui& ui) {
    const bool is_on = sync_.room() != nullptr;
    ui.command("add", kAddDevice, [this] {
        sync_.room() != nullptr ? add_device() : with_relay(context(), [this] { add_device(); });
    });
    UiCommand& pasting =
        ui.command("paste", {"Paste a link from another device", "다른 기기의 링크 붙여넣기"},
                   [this] { paste(); });
    if (is_on) {
        pasting.in_options();
        ui.command("stop", {"Stop syncing", "동기화 끄기"}, [this] {
              ask_to_confirm(
                  context(), tr({"Stop syncing here?", "동기화를 끌까요?"}),
                  tr({"Every device keeps its games.", "기록은 모든 기기에 그대로 남아요."}),
                  tr({"Stop", "끄기"}), [this] { sync_.leave(); });
          }).in_options();
        ui.redraw_in(1min);
    }
    const Rect area = draw_header(ui, {.title = title()}, [this] { close(); });
    Rect column = area.centered(std::min(area.w, 520.F), area.h);
    const Body body = [this, is_on](Ui& page, Rect& flow) {
        if (!is_on) return draw_welcome(page, flow);
        draw_status(page, flow);
        draw_devices(page, flow);
    };
    if (!ui.layout.phone()) column.h = std::min(column.h, ui.measure(column.w, body) + 58);
    const Rect foot = column.cut_bottom(48, 8);
    scroll_.draw(ui, "devices", column, body);
    button(ui, foot, ui.button_for("add", ButtonKind::Primary));
}

void SyncScreen::draw_welcome(Ui& ui, Rect& flow) {
    if (sync_.state().was_cut_off) callout(ui, flow, tr(kWasCutOff), ui.theme.warning);
    card_around(ui, flow, [this](Ui& page, Rect& inside) {
        const std::string animal(Persona::of(context().store).animal.id);
        draw_welcome_note(page, inside, {animal, "puppy", animal},
                          {"One player on every device", "어느 기기에서나 이어서"},
                          {"Scan a code once, and your games, streaks, ratings and groups follow "
                           "you. It takes no account, and no server can read them.",
                           "코드를 한 번 찍으면 게임, 연속 기록, 레이팅, 모임이 따라와요. 계정은 "
                           "필요 없고, 서버도 내용을 읽지 못해요."});
    });
    button(ui, flow.cut_top(48), ui.button_for("paste"));
}

void SyncScreen::draw_status(Ui& ui, Rect& flow) {
    const net::Room& room = *sync_.room();
    const auto is_level = [this](const auto& each) {
        return sync_.has_all_of_ours(each.second) && sync_.have_all_of(each.first, each.second);
    };
    const auto& peers = sync_.state().peers;
    const bool is_good =
        room.is_settled() && !peers.empty() && std::ranges::all_of(peers, is_level);
    std::string detail = describe(room.reach(), room.link().relay, ui.language());
    if (room.reach() == net::Reach::Reached && (sync_.is_receiving() || room.unsent() > 0)) {
        detail = tr({"Syncing: {} sent, {} received", "동기화 중: {}개 보냄, {}개 받음"},
                    with_commas(sync_.traffic().sent),
                    with_commas(sync_.traffic().merged.added + sync_.traffic().merged.updated));
    }
    card_around(ui, flow, [&](Ui& page, Rect& inside) {
        const Color ink = is_good ? page.theme.good : page.theme.soft_ink;
        const Rect badge = inside.cut_top(page.layout.sideways() ? 44 : 72, 6);
        page.canvas.circle(badge.center(), (badge.h / 2) - 4, page.theme.wash(ink));
        icon(page, badge, is_good ? "check" : "sync", ink, badge.h / 2);
        heading_text(
            page, inside.cut_top(28, 6), sync_headline(sync_, context().clock, page.language()),
            {.size = 18, .weight = Weight::Bold, .align = Align::Center, .fit = Fit::Shrink});
        if (room.reach() <= net::Reach::Connecting) {
            paragraph(page, inside, detail,
                      {.size = 13, .color = page.theme.soft_ink, .align = Align::Center});
        }
        draw_relay_trouble(page, inside, room);
        if (sync_.state().has_left_out) callout(page, inside, tr(kLeftOut));
        button(page, inside.cut_top(page.layout.control),
               {.id = "now", .label = tr({"Sync now", "지금 동기화"}), .on_press = [this] {
                    sync_.hurry(true);
                }});
    });
}

void SyncScreen::draw_devices(Ui& ui, Rect& flow) {
    draw_panel_name(ui, flow, {"My devices", "내 기기"});
    card_around(ui, flow, [this](Ui& page, Rect& inside) {
        const Language language = page.language();
        const std::string& sort = sync_.device().sort;
        draw_device(page, inside, sort, device_name(sort, sync_.id(), language),
                    tr({"This device", "지금 쓰는 기기"}), {});
        int index = 0;
        for (const auto& [id, peer] : sync_.state().peers) {
            const std::string name = device_name(peer.sort, id, language);
            draw_device(page, inside, peer.sort, name,
                        standing_with(sync_, id, context().clock, language),
                        Button{.id = fmt::format("cut.{}", index++),
                               .label = tr({"Cut off", "끊기"}),
                               .kind = ButtonKind::Quiet,
                               .ink = page.theme.danger,
                               .on_press = [this, cut = id, name] { ask_to_cut(cut, name); },
                               .spoken = {.name = tr({"Cut off {}", "{} 연결 끊기"}, name)}});
        }
    });
}

void draw_sync_setting(Ui& ui, Rect& flow) {
    Context& context = ui.context;
    Together* together = Together::of(context.store);
    if (together == nullptr) return;
    const bool is_on = together->sync().room() != nullptr;
    draw_setting_row(
        ui, flow, kSyncTitle, sync_headline(together->sync(), context.clock, ui.language()),
        {.id = "sync",
         .label = ui.tr(is_on ? Phrase{"Devices…", "내 기기…"} : Phrase{"Set up…", "시작하기…"}),
         .on_press = [&context, together] {
             context.scenes.open<SyncScreen>(context, *together);
         }});
}

}  // namespace madang::launcher
