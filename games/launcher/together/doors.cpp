#include "games/launcher/together/doors.hpp"

#include "games/common/live/cli/commands.hpp"
#include "games/common/live/scene/invitation.hpp"
#include "games/common/relay/wording.hpp"
#include "games/launcher/router.hpp"
#include "games/launcher/together/friends_screen.hpp"
#include "games/launcher/together/sync_commands.hpp"
#include "games/launcher/together/sync_screen.hpp"

namespace madang::launcher {

void open_friends(Context& context, Router& router,
                  const std::optional<net::RoomLink>& invitation) {
    router.show("friends", kFriendsTitle,
                open_later(context, kFriendsTitle, [&context, &router, invitation] {
                    return std::make_unique<FriendsScreen>(context, router.together(),
                                                           router.games(), invitation);
                }));
}

tl::expected<net::RoomLink, std::string> find_room(std::string_view text, Language language) {
    const auto link = net::read_room_link(text);
    if (!link) return tl::unexpected(describe(link.error(), language));
    constexpr std::array kKinds{live::kLinkKind, group::kGroupLink, net::kSyncLink};
    if (std::ranges::count(kKinds, link->kind) == 0)
        return tl::unexpected(tr(language, kNewerLink));
    return *link;
}

void open_room(Context& context, Router& router, const net::RoomLink& link) {
    if (link.kind == group::kGroupLink) {
        open_friends(context, router, link);
    } else if (link.kind == net::kSyncLink) {
        router.show("settings", kSyncTitle,
                    std::make_unique<SyncScreen>(context, router.together(), link));
    } else if (const GameId table = live::Table::find(context.store, link)) {
        router.open_table(table);
    } else {
        // A page's address keeps the link until there is a seat, so that a reload comes back here.
        router.show(link.code(), live::kPlayLive,
                    live::open_invitation(context, router.games(), link));
    }
}

int open_room_on_console(const Invocation& call, const GameModules& games, std::string_view text) {
    const auto link = find_room(text, call.console.language());
    if (!link) return call.console.error(link.error());
    if (link->kind == live::kLinkKind) return live::join_on_console(call, games, *link);
    if (link->kind == net::kSyncLink) return join_sync_on_console(call, *link);
    return call.console.error(call.console.tr({"A group opens in the window. Leave out --console.",
                                               "모임은 창에서 열립니다. --console을 빼 주세요."}));
}

}  // namespace madang::launcher
