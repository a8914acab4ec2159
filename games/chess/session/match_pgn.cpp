#include "games/chess/session/match_pgn.hpp"

#include "games/chess/opponents/characters.hpp"

namespace madang::chess {
namespace {

std::string pgn_name(const MatchSetup& setup, Color color, const std::string& engine_name) {
    if (color == setup.player && !setup.two_players()) return "Player";
    switch (setup.opponent) {
    case Opponent::Person: return color == Color::White ? "White" : "Black";
    case Opponent::Friend: return "Friend";
    case Opponent::Live: return setup.meeting.name;
    case Opponent::Outside: return engine_name.empty() ? "Engine" : engine_name;
    case Opponent::HumanLike: return tr(Language::English, character_at(setup.rating).name);
    case Opponent::Level: break;
    }
    return fmt::format("Madang level {}", setup.level);
}

}  // namespace

GameTree to_tree(const Match& match, Date played, const std::string& engine_name) {
    const MatchSetup& setup = match.setup();
    GameTree tree(match.game());
    tree.set_tag("Event", "Casual game");
    tree.set_tag("Site", "Madang");
    tree.set_tag("Date",
                 fmt::format("{}.{:02}.{:02}", played.year(), played.month(), played.day()));
    tree.set_tag("White", pgn_name(setup, Color::White, engine_name));
    tree.set_tag("Black", pgn_name(setup, Color::Black, engine_name));
    if (setup.opponent == Opponent::HumanLike) {
        tree.set_tag(setup.player == Color::White ? "BlackElo" : "WhiteElo",
                     std::to_string(setup.rating));
    }
    if (!setup.time) return tree;

    tree.set_tag("TimeControl",
                 fmt::format("{}+{}", setup.time->base.count(), setup.time->increment.count()));
    if (const auto end = match.game().outcome(); end && end->ending == Ending::Timeout)
        tree.set_tag("Termination", "time forfeit");
    auto left = match.times().begin();
    for (const NodeId id : tree.main_line()) {
        tree.annotation(id).clock = std::chrono::floor<std::chrono::seconds>(*left++);
    }
    return tree;
}

}  // namespace madang::chess
