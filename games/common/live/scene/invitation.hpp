// The ways to a table: inviting a friend, and taking up an invitation.
#pragma once

#include "games/common/live/scene/host.hpp"
#include "games/common/scene/await_asset.hpp"

namespace madang::live {

inline constexpr Phrase kPlayLive{"Play a friend live", "친구와 실시간으로"};

// Asks for the terms and, the first time, for a name and a relay. Then it opens the new table.
void invite(Context& context, const Host& host);
// The same on terms that are settled.
void invite(Context& context, const Host& host, const std::string& terms);

// Declares the command "live" for a game's own screen.
template <const Host& (*kHost)()>
UiCommand& invite_command(Ui& ui) {
    return ui.command("live", kPlayLive, [&context = ui.context] {
        do_later(context, [&context] { invite(context, kHost()); });
    });
}

// The game, or until it begins a screen that waits for the friend.
[[nodiscard]] Opened open_table(Context& context, const GameModules& games, GameId id);
// For one who has no seat there: it shows who invites them to what, and lets them take it.
[[nodiscard]] Opened open_invitation(Context& context, const GameModules& games,
                                     const net::RoomLink& link);
// From anywhere. It goes in by its link, as a guest would, so that a page's address names it.
void go_to(Context& context, const Table& table);

}  // namespace madang::live
