#include "games/launcher/together/device_link.hpp"

#include "engine/core/scan.hpp"
#include "games/launcher/data/transfer.hpp"

namespace madang::launcher {

net::RoomLink device_link(const net::Sync& sync, const Store& store) {
    net::RoomLink link = sync.room()->link();
    if (const Persona me = Persona::of(store); !me.name.empty())
        link.label = fmt::format("{} {}", me.animal.id, me.name);
    return link;
}

std::optional<Persona> stranger_in(const net::RoomLink& link, Store& store) {
    std::string_view name = link.label;
    const std::string_view animal = take_until(name, ' ');
    Destination here(store, &store);
    here.for_games_of(Persona::from(name, animal));
    return here.stranger;
}

}  // namespace madang::launcher
