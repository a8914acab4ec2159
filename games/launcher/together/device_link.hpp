// A device link says whose it is, so that two people of one house are not made one by mistake.
#pragma once

#include "engine/net/sync/sync.hpp"
#include "games/common/session/persona.hpp"

namespace madang::launcher {

// Of a sync that is on.
[[nodiscard]] net::RoomLink device_link(const net::Sync& sync, const Store& store);
// The link's owner, if that is somebody other than the store's player.
[[nodiscard]] std::optional<Persona> stranger_in(const net::RoomLink& link, Store& store);

}  // namespace madang::launcher
