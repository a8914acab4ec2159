#include "games/launcher/together/sync_commands.hpp"

#include "engine/core/unicode.hpp"
#include "games/common/relay/options.hpp"
#include "games/common/relay/wording.hpp"
#include "games/common/session/store_access.hpp"
#include "games/launcher/together/device_link.hpp"
#include "games/launcher/together/sync_words.hpp"
#include "games/launcher/together/together.hpp"

namespace madang::launcher {
namespace {

// With no headway.
constexpr Duration kSyncPatience = 20s;
// Long enough for a relay that was just starting.
constexpr Duration kFaultPatience = 3s;

// False if the relay stops taking part.
bool exchange_all(Console& console, net::Rooms& rooms, const net::Sync& sync) {
    const auto is_done = [&] { return sync.room() == nullptr || sync.is_idle(); };
    const auto headway = [&] {
        return std::tuple(sync.traffic().sent, sync.traffic().merged,
                          sync.room() == nullptr ? 0 : sync.room()->unsent());
    };
    for (Instant moved = steady_now(); !is_done();) {
        const auto before = headway();
        if (rooms.wait(is_done, 250ms)) break;
        if (headway() != before) moved = steady_now();
        const bool is_faulty = sync.room()->reach() > net::Reach::Limited;
        if (steady_now() - moved > (is_faulty ? kFaultPatience : kSyncPatience)) return false;
        const MergeReport& merged = sync.traffic().merged;
        console.progress(console.tr({"{} sent, {} received", "{}개 보냄, {}개 받음"},
                                    sync.traffic().sent,
                                    merged.added + merged.updated + merged.already_here));
    }
    return true;
}

int exchange_and_report(Console& console, net::Rooms& rooms, const net::Sync& sync) {
    const Language language = console.language();
    const bool is_through = exchange_all(console, rooms, sync);
    console.progress({});
    const net::Sync::Traffic& traffic = sync.traffic();
    if (is_through || traffic.merged != MergeReport())
        console.print_line(describe(traffic.merged, language));
    if (sync.room() == nullptr) return console.error(console.tr(kWasCutOff));
    if (rooms.store().save_state() != SaveState::Saved)
        return console.error(describe(rooms.store().save_state(), language));
    if (!is_through) {
        return console.error(why_stalled(*sync.room(), language) +
                             console.tr({" Run 'madang sync' later to finish.",
                                         " 나중에 'madang sync'를 실행하면 이어서 합니다."}));
    }
    console.say({"{} [game|games] sent.", "게임 {}개를 보냈습니다."}, with_commas(traffic.sent));
    if (traffic.refused > 0) {
        console.warn(console.tr({"{} [game was|games were] unsound, and left out.",
                                 "게임 {}개는 손상되어 받지 않았습니다."},
                                traffic.refused));
    }
    if (sync.state().has_left_out) console.warn(console.tr(kLeftOut));
    for (const auto& [id, peer] : sync.state().peers) {
        console.print_line(device_name(peer.sort, id, language) + ": " +
                           standing_with(sync, id, rooms.clock(), language));
    }
    return kExitSuccess;
}

int with_sync(const Invocation& call, const std::function<int(net::Rooms&, net::Sync&)>& work) {
    Store store(data_folder(call.arguments), call.clock);
    const Language language = call.console.language();
    if (const auto why = why_unreachable(store, language)) return call.console.error(*why);
    if (store.save_state() != SaveState::Saved)
        return call.console.error(describe(store.save_state(), language));
    if (store.incident()) call.console.warn(describe(*store.incident(), language));
    net::Rooms rooms(store, call.clock);
    heed_relay_option(rooms, call.arguments);
    net::Sync sync(rooms, this_device());
    return work(rooms, sync);
}

int run_sync(const Invocation& call) {
    return with_sync(call, [&console = call.console](net::Rooms& rooms, net::Sync& sync) {
        if (sync.room() != nullptr) return exchange_and_report(console, rooms, sync);
        if (sync.state().was_cut_off) return console.error(console.tr(kWasCutOff));
        return console.error(
            console.tr({"Sync is off. Run 'madang sync start' here, or 'madang sync join LINK'.",
                        "동기화가 꺼져 있습니다. 'madang sync start'나 'madang sync join LINK'를 "
                        "실행하세요."}));
    });
}

// A second time it gives the same link, for a third device.
int start_sync(const Invocation& call) {
    return with_sync(call, [&call](net::Rooms& rooms, net::Sync& sync) {
        Console& console = call.console;
        if (sync.room() == nullptr) {
            const auto link = new_room(call, rooms, net::kSyncLink);
            if (!link) return console.error(link.error());
            sync.join(*link);
        } else if (call.arguments.has("--relay") && rooms.relay() != sync.room()->link().relay) {
            return console.error(console.tr(
                {"This player syncs through {}. To change that, first stop syncing in the "
                 "settings.",
                 "이미 {} 서버로 동기화하고 있습니다. 바꾸려면 먼저 설정에서 동기화를 끄세요."},
                sync.room()->link().relay));
        }
        const int status = exchange_and_report(console, rooms, sync);
        if (sync.room() == nullptr) return status;
        console.say({"Join this link on your other device. Whoever has it has all your games.",
                     "다른 기기에서 이 링크로 연결하세요. 링크가 있으면 누구나 모든 기록을 볼 수 "
                     "있습니다."});
        console.print_line(device_link(sync, rooms.store()).text());
        return status;
    });
}

int join_sync(const Invocation& call) {
    const auto link = net::read_room_link(call.arguments.text("LINK").value());
    if (!link) return call.console.error(describe(link.error(), call.console.language()));
    if (link->kind == net::kSyncLink) return join_sync_on_console(call, *link);
    return call.console.error(
        call.console.tr({"This is no device link. 'madang sync start' prints one.",
                         "기기 연결 링크가 아닙니다. 'madang sync start'로 만들 수 있습니다."}));
}

}  // namespace

int join_sync_on_console(const Invocation& call, const net::RoomLink& link) {
    return with_sync(call, [&](net::Rooms& rooms, net::Sync& sync) {
        const std::optional<Persona> owner = stranger_in(link, rooms.store());
        if (owner && !sync.has_joined(link) && !call.arguments.has("--profile")) {
            return call.console.error(call.console.tr(
                {"This link is {0}'s. Add --profile '{0}' to keep their games apart, or --profile "
                 "'{1}' to mix them with {1}'s for good.",
                 "{0} 님의 링크입니다. 기록을 따로 두려면 --profile '{0}', {1} 님의 기록에 "
                 "합치려면 --profile '{1}' 옵션을 붙이세요."},
                printable(owner->name),
                printable(Persona::of(rooms.store()).called(call.console.language()))));
        }
        rooms.allow(link.relay);
        sync.join(link);
        const int status = exchange_and_report(call.console, rooms, sync);
        if (status == kExitSuccess && sync.state().peers.empty()) {
            call.console.say({"The other device is not heard yet. Sync there, and then here again.",
                              "다른 기기의 소식이 아직 없습니다. 그 기기에서 동기화한 뒤 여기서 "
                              "다시 하세요."});
        }
        return status;
    });
}

Command sync_command() {
    return {
        .name = "sync",
        .summary = {"Exchange games with your other devices", "내 다른 기기와 기록을 주고받습니다"},
        .examples = {"madang sync start --relay https://ntfy.sh", "madang sync join LINK",
                     "madang sync"},
        .run = run_sync,
        .subcommands = {{.name = "start",
                         .summary = {"Print this player's device link, making one if need be",
                                     "기기 연결 링크를 만들어 출력합니다"},
                         .examples = {"madang sync start --relay https://ntfy.sh"},
                         .run = start_sync},
                        {.name = "join",
                         .summary = {"Sync with the device that made a link",
                                     "링크를 만든 기기와 동기화합니다"},
                         .examples = {"madang sync join 'madang:#room=s…'"},
                         .options = {{.name = "LINK",
                                      .help = {"The device link", "기기 연결 링크"},
                                      .required = true}},
                         .run = join_sync}}};
}

}  // namespace madang::launcher
