#include "games/chess/text/game_facts.hpp"

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLongestName = 60;
constexpr int kLargestIncrement = 86'400;

}  // namespace

std::string shown_name(std::string_view tag) {
    return trim(tag) == "?" ? "" : printable(trim(tag), kLongestName);
}

std::string player_name(const GameTree& game, Color side) {
    return shown_name(game.tag(side == Color::White ? "White" : "Black"));
}

std::optional<int> player_rating(const GameTree& game, Color side) {
    return parse_number<int>(game.tag(side == Color::White ? "WhiteElo" : "BlackElo"), 1, 4000);
}

std::string rated_name(const GameTree& game, Color side) {
    std::string name = player_name(game, side);
    const std::optional<int> rating = player_rating(game, side);
    if (!rating) return name;
    return name.empty() ? std::to_string(*rating) : fmt::format("{} ({})", name, *rating);
}

std::string time_played(const GameTree& game) {
    const std::string_view day =
        game.tag("UTCDate").empty() ? game.tag("Date") : game.tag("UTCDate");
    std::string time =
        fmt::format("{} {}", day, game.tag(game.tag("UTCTime").empty() ? "EndTime" : "UTCTime"));
    return time.substr(0, time.find('?'));
}

std::optional<Duration> time_spent(const GameTree& game, NodeId id) {
    const Node& node = game.node(id);
    const auto had = game.node(game.node(node.parent).parent).annotation.clock;
    if (!node.annotation.clock || !had) return std::nullopt;
    std::string_view control = game.tag("TimeControl");
    take_until(control, '+');
    const std::chrono::seconds increment(
        parse_number<int>(control, 0, kLargestIncrement).value_or(0));
    return std::max<Duration>(0ms, *had + increment - *node.annotation.clock);
}

}  // namespace madang::chess
