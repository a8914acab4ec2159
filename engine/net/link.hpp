// The way into a room: what it is for, its secret, and its relay. All stand after the "#", which no
// server is sent. Every later version must still read what this one writes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace madang::net {

inline constexpr std::string_view kPublicRelay = "https://ntfy.sh";

// What a person typed, as "https://host[:port][/path]". Empty if it is no such address, or is plain
// http to another machine.
[[nodiscard]] std::optional<std::string> relay_address(std::string_view text);
// For showing: without "https://".
[[nodiscard]] std::string relay_name(std::string_view address);

struct RoomLink {
    static constexpr std::size_t kSecretBytes = 16;

    // A small letter, which says what goes on in the room.
    char kind = 0;
    std::string secret{};
    std::string relay{};
    // For whoever opens the link, who has yet to hear the room. It is no part of the room's name.
    std::string label{};

    // "room=", the kind, and then only digits and letters, which survive any messenger.
    [[nodiscard]] std::string code() const;
    // The code after this page's address, or the site's that the build names, or "madang:".
    [[nodiscard]] std::string text() const;
    [[nodiscard]] RoomLink unlabelled() const { return {kind, secret, relay}; }
    bool operator==(const RoomLink&) const = default;
};

enum class LinkFault : std::uint8_t { NoLink, Damaged, UnsafeRelay };

// Whether it has one, whole or not. This needs no cryptography, which a page fetches late.
[[nodiscard]] bool holds_room_link(std::string_view text);
// The first link near the start of `text`, which may be a whole message.
[[nodiscard]] tl::expected<RoomLink, LinkFault> read_room_link(std::string_view text);

}  // namespace madang::net
