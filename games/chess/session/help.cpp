#include "games/chess/session/help.hpp"

#include "games/chess/openings/names.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/session/rated.hpp"

namespace madang::chess {
namespace {

// Each is replayed within a frame. A game behind more than these has been abandoned.
constexpr int kRecentGames = 32;
// An engine's lines from so few plies ago still run through the position on the board.
constexpr std::size_t kGuardedLivePlies = 6;

std::vector<Key> guarded_in(const Match& match) {
    const std::span positions(match.game().positions());
    const bool is_live = match.setup().opponent == Opponent::Live;
    std::vector<Key> keys;
    for (const Position& each :
         positions.last(std::min(positions.size(), is_live ? kGuardedLivePlies + 1 : 1))) {
        if (each != Position()) keys.push_back(each.key());
    }
    if (!is_live || match.humans_turn()) return keys;
    // The friend may have moved while the game was out of sight.
    for (const Move move : legal_moves(match.position()))
        keys.push_back(match.position().after(move).key());
    return keys;
}

// Screens ask in every frame, so the store keeps the answer until its next write.
struct GuardedGames {
    std::optional<std::pair<std::int64_t, GameId>> read_for;
    std::map<GameId, std::vector<Key>> positions;
};

const GuardedGames& guarded_games(Store& store, GameId also) {
    auto& guarded = store.cache<GuardedGames>();
    const std::pair now(store.sequence(), also);
    if (std::exchange(guarded.read_for, now) == now) return guarded;
    // The history leaves out a game that has no move yet.
    std::set<GameId> ids{also, latest_match(store).value_or(SavedGame()).id};
    for (const GameSummary& game :
         store.history({.kind = kKind, .completion = Completion::Unfinished}, kRecentGames))
        ids.insert(game.id);
    guarded.positions.clear();
    for (const GameId id : ids) {
        const std::optional<SavedGame> saved = store.load(id);
        const auto match = saved && !saved->finished() ? Form::read(*saved) : std::nullopt;
        if (match && minds_help(*match)) guarded.positions[id] = guarded_in(*match);
    }
    return guarded;
}

}  // namespace

bool minds_help(const Match& match) {
    const Assistance given = match.assistance();
    if (match.game().is_over() || given.helped || given.undone) return false;
    return !why_unrated(match) || match.setup().challenge != 0 ||
           match.setup().opponent == Opponent::Live;
}

void give_help(Match& match) {
    match.note({.helped = true, .forfeited = is_at_stake(match)});
}

EngineLook EngineLook::at(const GameTree& tree, GameId played) {
    EngineLook look{{tree.start()}, played};
    for (const NodeId id : tree.main_line()) {
        const Node& node = tree.node(id);
        if (node.children.empty() || !is_in_book(node.position))
            look.positions.push_back(node.position);
    }
    return look;
}

std::vector<Playthrough<Form>> games_helped_by(Store& store, const EngineLook& look) {
    std::vector<Playthrough<Form>> helped;
    for (const auto& [id, keys] : guarded_games(store, look.game).positions) {
        const auto is_guarded = [&guarded = keys](const Position& position) {
            return std::ranges::count(guarded, position.key()) > 0;
        };
        if (id != look.game && std::ranges::none_of(look.positions, is_guarded)) continue;
        if (auto game = Playthrough<Form>::reopen(store, store.load(id).value_or(SavedGame())))
            helped.push_back(*std::move(game));
    }
    return helped;
}

void note_help(Store& store, const EngineLook& look) {
    const std::optional<SavedGame> on_the_table = latest_match(store);
    for (Playthrough<Form>& game : games_helped_by(store, look)) game.amend(give_help);
    if (on_the_table) store.take_up(on_the_table->id);
}

Assistance assistance_of_copies(const Store& store, const SavedGame& game) {
    Assistance given = restore_assistance(game.mode, store.load(game.id).value_or(game).setup);
    for (const GameSummary& other : store.history({kKind, game.mode}, kRecentGames)) {
        if (other.origin == game.origin) given.add(restore_assistance(other.mode, other.setup));
    }
    return given;
}

}  // namespace madang::chess
