#include "engine/net/link.hpp"

#include <algorithm>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/net/seal.hpp"
#include "engine/platform/history.hpp"
#include "engine/platform/http.hpp"

namespace madang::net {
namespace {

constexpr std::string_view kHttps = "https://";
constexpr std::size_t kLongestAddress = 200;
constexpr std::size_t kSumBytes = 3;
constexpr std::size_t kSearchedBytes = 8192;
// With fewer digits it is some other site's "room=".
constexpr std::size_t kFewestDigits = 12;

bool is_made_of(std::string_view text, std::string_view marks) {
    return std::ranges::all_of(text, [marks](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               marks.find(c) != std::string_view::npos;
    });
}

std::string link_sum(char kind, std::string_view rest) {
    return digest(kind + std::string(rest)).substr(0, kSumBytes);
}

// Each a kind's letter and its digits.
std::vector<std::string> link_bodies(std::string_view text) {
    const std::string lower = ascii_lower(text.substr(0, kSearchedBytes));
    std::vector<std::string> bodies;
    for (const std::string_view mark : {"room=", "room%3d"}) {
        for (auto at = lower.find(mark); at != std::string::npos; at = lower.find(mark, at + 1)) {
            const std::string_view rest = std::string_view(lower).substr(at + mark.size());
            const std::string_view body =
                rest.substr(0, rest.find_first_not_of("0123456789abcdef", 1));
            if (body.size() > kFewestDigits && body[0] >= 'a' && body[0] <= 'z')
                bodies.emplace_back(body);
        }
    }
    return bodies;
}

tl::expected<RoomLink, LinkFault> read_link_body(std::string_view body) {
    const char kind = body[0];
    const std::string bytes = from_hex(body.substr(1)).value_or("");
    if (bytes.size() <= kSumBytes + RoomLink::kSecretBytes ||
        !bytes.starts_with(link_sum(kind, bytes.substr(kSumBytes))))
        return tl::unexpected(LinkFault::Damaged);
    std::string_view label = std::string_view(bytes).substr(kSumBytes + RoomLink::kSecretBytes);
    const auto relay = relay_address(take_until(label, '\n'));
    if (!relay) return tl::unexpected(LinkFault::UnsafeRelay);
    return RoomLink{kind, bytes.substr(kSumBytes, RoomLink::kSecretBytes), *relay,
                    std::string(label)};
}

}  // namespace

std::optional<std::string> relay_address(std::string_view text) {
    const std::string plain = to_plain(trim(text));
    std::string_view rest = plain;
    std::string scheme;
    if (const auto end = rest.find("://"); end != std::string_view::npos) {
        scheme = ascii_lower(rest.substr(0, end + 3));
        rest.remove_prefix(end + 3);
    }
    while (rest.ends_with('/')) rest.remove_suffix(1);
    const std::string authority = ascii_lower(take_until(rest, '/'));
    const bool is_here = platform::is_loopback("http://" + authority);
    if (scheme.empty()) scheme = is_here ? "http://" : kHttps;

    std::string_view port = authority;
    const std::string_view host = take_until(port, ':');
    const bool is_named = host.find('.') != std::string_view::npos && is_made_of(host, ".-") &&
                          (host == authority || parse_number(port, 1, 65535));
    const bool is_safe = is_here ? scheme == "http://" || scheme == kHttps : scheme == kHttps;
    if (!is_safe || !(is_here || is_named) || !is_made_of(rest, "/-_") ||
        plain.size() > kLongestAddress)
        return std::nullopt;
    return scheme + authority + (rest.empty() ? "" : "/") + std::string(rest);
}

std::string relay_name(std::string_view address) {
    const bool is_usual = address.starts_with(kHttps) && !platform::is_loopback(address);
    return std::string(address.substr(is_usual ? kHttps.size() : 0));
}

std::string RoomLink::code() const {
    const std::string rest = secret + relay_name(relay) + (label.empty() ? "" : '\n' + label);
    return std::string("room=") + kind + to_hex(link_sum(kind, rest) + rest);
}

std::string RoomLink::text() const {
    std::string site = platform::page_address();
    if (site.empty()) site = MADANG_SITE_ADDRESS;
    return (site.empty() ? "madang:" : site) + '#' + code();
}

bool holds_room_link(std::string_view text) {
    return !link_bodies(text).empty();
}

tl::expected<RoomLink, LinkFault> read_room_link(std::string_view text) {
    LinkFault fault = LinkFault::NoLink;
    for (const std::string& body : link_bodies(text)) {
        auto link = read_link_body(body);
        if (link) return link;
        fault = std::max(fault, link.error());
    }
    return tl::unexpected(fault);
}

}  // namespace madang::net
