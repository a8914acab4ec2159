#include "games/chess/sites/site.hpp"

#include <array>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLongestAccount = 30;
constexpr std::size_t kLongestLinkMessage = 400;
constexpr std::size_t kGameIdSize = 8;
// A player's own link has four more, which are a secret.
constexpr std::size_t kPlayerIdSize = 12;
constexpr std::string_view kIdCharacters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr auto kPagesLikeIds =
    std::to_array<std::string_view>({"analysis", "training", "practice", "streamer", "insights"});

std::string_view id_opening(std::string_view path) {
    return path.substr(0, path.find_first_not_of(kIdCharacters));
}

std::optional<LichessLink> study_at(std::string_view path) {
    if (id_opening(path).size() != kGameIdSize) return std::nullopt;
    const std::string_view rest = path.substr(kGameIdSize);
    const bool has_chapter =
        rest.starts_with('/') && id_opening(rest.substr(1)).size() == kGameIdSize;
    return LichessLink{
        std::string(path.substr(0, kGameIdSize + (has_chapter ? kGameIdSize + 1 : 0))), true};
}

}  // namespace

std::string site_name(ChessSite site) {
    return site == ChessSite::Lichess ? "lichess" : "chess.com";
}

std::string account_name(std::string_view typed) {
    std::string name = to_plain(trim(typed));
    for (const std::string_view lead : {"lichess.org/@/", "chess.com/member/"}) {
        if (const std::size_t at = name.find(lead); at != std::string::npos) {
            name.erase(0, at + lead.size());
            name = name.substr(0, name.find_first_of("/?#"));
        }
    }
    if (name.starts_with('@')) name.erase(0, 1);
    const bool fits = name.size() >= 2 && name.size() <= kLongestAccount &&
                      name.find_first_not_of(std::string(kIdCharacters) + "-_") == name.npos;
    return fits ? name : "";
}

std::optional<LichessLink> lichess_link_in(std::string_view text) {
    constexpr std::string_view kHost = "lichess.org/";
    // A PGN has the link among its tags.
    if (text.size() > kLongestLinkMessage || text.find_first_of("[{") != text.npos)
        return std::nullopt;
    const std::size_t at = text.find(kHost);
    if (at == text.npos) return std::nullopt;
    text.remove_prefix(at + kHost.size());
    text = text.substr(0, text.find_first_of(" \r\n"));
    if (text.starts_with("study/")) return study_at(text.substr(text.find('/') + 1));
    const std::string_view id = id_opening(text);
    if ((id.size() != kGameIdSize && id.size() != kPlayerIdSize) ||
        std::ranges::count(kPagesLikeIds, id) > 0 || text.ends_with(".pgn"))
        return std::nullopt;
    const bool from_black = take_until(text, '#').substr(id.size()).starts_with("/black");
    return LichessLink{std::string(id.substr(0, kGameIdSize)), false, from_black,
                       parse_number(text, 0, 9999)};
}

}  // namespace madang::chess
