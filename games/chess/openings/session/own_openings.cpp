#include "games/chess/openings/session/own_openings.hpp"

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/locale.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/session/library.hpp"
#include "games/chess/session/rating.hpp"
#include "games/chess/text/game_facts.hpp"
#include "games/chess/text/played_at.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kOpeningPlies = 60;
constexpr int kGamesAStep = 16;
constexpr int kRecentOwnGames = 200;
constexpr int kUsualGames = 2;
constexpr int kUsualMoves = 8;

struct ReadOpenings {
    std::vector<std::string> names;
    std::map<std::pair<GameId, std::int64_t>, std::shared_ptr<const OwnOpening>> games;
};

bool read_import(const Store& store, const SavedGame& saved, OwnOpening& own) {
    const std::string pgn = field(saved.attachments, "analysis");
    const PgnGame tags = parse_pgn(std::string_view(pgn).substr(0, pgn.find("\n\n")));
    const std::optional<Color> side = tags ? my_side(store, *tags) : std::nullopt;
    if (!side || tags->start() != Position()) return false;
    own.side = *side;
    own.day = PlayedAt::read(time_played(*tags)).day().value_or(own.day);
    own.result = tags->result();
    own.rating = player_rating(*tags, *side).value_or(0);
    return true;
}

bool read_match(const SavedGame& saved, OwnOpening& own) {
    const std::optional<MatchSetup> setup = restore_setup(saved.mode, saved.setup);
    if (!setup || setup->two_players()) return false;
    own.side = setup->player;
    own.start = setup->start;
    own.result =
        saved.score == 1 ? Result::Draw : win_for(saved.score == 2 ? Color::White : Color::Black);
    return true;
}

}  // namespace

std::optional<OwnOpening> read_own_opening(const Store& store, GameId game) {
    const std::optional<SavedGame> saved = store.load(game);
    if (!saved) return std::nullopt;
    OwnOpening own{.stored = saved->updated, .day = local_date(saved->updated / 1000)};
    if (saved->mode == kAnalysisMode ? !read_import(store, *saved, own) : !read_match(*saved, own))
        return std::nullopt;
    Position position = own.start;
    for (std::string_view entry : saved->moves) {
        const std::optional<Move> move = parse_uci(position, take_until(entry, ' '));
        if (!move || move->is_null() || own.moves.size() == kOpeningPlies) break;
        own.moves.push_back(*move);
        own.keys.push_back(position.key());
        position.play(*move);
    }
    return own;
}

bool OwnOpenings::update(Date today) {
    if (!watch_.has_news(store_, today) && my_names(store_) == store_.cache<ReadOpenings>().names)
        return std::exchange(changed_, false);
    auto& read = store_.cache<ReadOpenings>();
    if (my_names(store_) != read.names) read = {my_names(store_), {}};
    std::set<std::string> names;
    for (const std::string& name : read.names) names.insert(folded(name));
    unread_.clear();
    gathered_.clear();
    std::unordered_set<std::uint64_t> listed;
    for (const auto& [id, game] : figures<Catalogue>(store_).games) {
        const bool is_mine = game.side || names.contains(game.folded_players[Color::White]) ||
                             names.contains(game.folded_players[Color::Black]);
        if (is_mine && listed.insert(game.likeness).second)
            unread_.emplace_back(id, game.order.first);
    }
    if (rating_ == 0) rating_ = matching_rating(read_rating(store_).now);
    reading_ = read_some() ? jobs_.in_steps([this] { return read_some(); }) : Job();
    changed_ = false;
    return true;
}

bool OwnOpenings::read_some() {
    auto& read = store_.cache<ReadOpenings>().games;
    for (int loads = 0; !unread_.empty(); unread_.pop_back()) {
        if (loads == kGamesAStep) return true;
        const auto [entry, is_new] = read.try_emplace(unread_.back());
        loads += is_new ? 1 : 0;
        if (auto own = is_new ? read_own_opening(store_, unread_.back().first) : std::nullopt)
            entry->second = std::make_shared<const OwnOpening>(*std::move(own));
        if (entry->second) gathered_.push_back(entry->second);
    }
    games_ = std::exchange(gathered_, {});
    std::ranges::sort(games_, std::greater(),
                      [](const auto& game) { return std::pair(game->day, game->stored); });
    const RatingHistory here = read_rating(store_);
    const auto rated =
        std::ranges::find_if(games_, [](const auto& game) { return game->rating > 0; });
    rating_ = matching_rating(here.steps.empty() && rated != games_.end()
                                  ? RatingHistory::from((*rated)->rating).now
                                  : here.now);
    changed_ = true;
    return false;
}

Exploration OwnOpenings::explore(const Position& position, Color side) const {
    Exploration found;
    for (const auto& game : games_) {
        if (game->side == side)
            found.count_game(position.key(), game->keys, game->moves, game->result);
    }
    found.rank();
    return found;
}

std::vector<CommonDeparture> OwnOpenings::departures(const Repertoire& lines, Color side) const {
    std::vector<CommonDeparture> found;
    int room = kRecentOwnGames;
    for (const auto& game : games_) {
        if (game->side != side) continue;
        if (--room < 0) break;
        const std::optional<Departure> left = find_departure(lines, side, game->start, game->moves);
        if (!left) continue;
        auto same = std::ranges::find_if(found, [&left](const CommonDeparture& other) {
            return other.departure.position.key() == left->position.key() &&
                   other.departure.played == left->played;
        });
        if (same == found.end()) {
            same = found.insert(same, {*left, Game(game->start), 0, game->day, game->stored});
            for (int ply = 1; ply < left->ply; ++ply) same->game.play(game->moves[ply - 1]);
        }
        ++same->games;
        same->stored = std::max(same->stored, game->stored);
    }
    return found;
}

GameTree OwnOpenings::usual_lines(Color side) const {
    std::unordered_map<Key, Exploration> played;
    for (const auto& game : games_) {
        const auto plies = std::min<std::size_t>(game->moves.size(), 2 * kUsualMoves);
        for (std::size_t ply = 0; game->side == side && ply < plies; ++ply)
            played[game->keys[ply]].count(game->moves[ply], game->result);
    }
    for (auto& [key, moves] : played) moves.rank();
    GameTree tree;
    // Each position is answered once, so that a repetition ends.
    const auto answer = [&](NodeId from, std::optional<Move> reply) {
        const Position& before = tree.node(from).position;
        const auto mine = played.extract((reply ? before.after(*reply) : before).key());
        if (!mine) return;
        const std::vector<MoveTally>& moves = mine.mapped().moves;
        for (const MoveTally& each : moves) {
            if (each.games >= kUsualGames && 2 * each.games > moves[0].games)
                tree.append(reply ? tree.play(from, *reply) : from, each.move);
        }
    };
    if (side == Color::White) answer(kRootNode, std::nullopt);
    for (NodeId id = 0; id < tree.id_limit(); ++id) {
        const Position position = tree.node(id).position;
        const auto replies = played.find(position.key());
        if (position.turn() == side || replies == played.end()) continue;
        for (const MoveTally& reply : replies->second.moves) answer(id, reply.move);
    }
    return tree;
}

}  // namespace madang::chess
