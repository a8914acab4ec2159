// Where each kind of room's link leads.
#pragma once

#include "engine/net/link.hpp"
#include "games/common/scene/game_module.hpp"

namespace madang::launcher {

class Router;

// The error is a sentence.
[[nodiscard]] tl::expected<net::RoomLink, std::string> find_room(std::string_view text,
                                                                 Language language);
// Over the menu, once the link's relay may be contacted.
void open_room(Context& context, Router& router, const net::RoomLink& link);
int open_room_on_console(const Invocation& call, const GameModules& games, std::string_view text);
void open_friends(Context& context, Router& router, const std::optional<net::RoomLink>& invitation);

}  // namespace madang::launcher
