// The questions that menus, statistics and the history ask of a Store.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/store/json.hpp"
#include "engine/store/keeper.hpp"
#include "engine/store/records.hpp"
#include "engine/store/store.hpp"

namespace madang {
namespace {

constexpr std::string_view kPlayed = "(move_count > 0 OR outcome <> 0)";

// ?4 names the attachment.
constexpr std::string_view kSummary =
    "id, games.kind, mode, day, setup, move_count, outcome, score, started, updated, "
    "ifnull(origin, id), (SELECT value FROM attachments WHERE attachments.game = id AND name = ?4)";

GameSummary summary_in(const Statement& row) {
    return {.id = row.int64(0),
            .kind = row.text(1),
            .mode = row.text(2),
            .day = row.optional_integer(3),
            .setup = fields_from_json(row.text(4)).value_or(Fields()),
            .move_count = row.integer(5),
            .outcome = outcome_from(row.integer(6)).value_or(Outcome::Finished),
            .score = row.integer(7),
            .started = row.int64(8),
            .updated = row.int64(9),
            .origin = row.int64(10),
            .attachment = row.text(11)};
}

enum class Sorting : std::uint8_t { Any, NewestFirst, OpenedLast };

// "FROM ... WHERE ...", with ?1 to ?3 for the filter's values. The index is named because the
// planner, which has no statistics, would sort a whole mode to find its newest game.
std::string matching(const GameFilter& filter, Sorting order) {
    const bool by_day = order == Sorting::Any || (!filter.mode.empty() && filter.day);
    std::string_view index = by_day ? "games_by_day" : "games_by_kind";
    if (filter.kind.empty()) index = "games_by_time";
    if (order == Sorting::OpenedLast) index = "games_opened";
    std::string sql = fmt::format("FROM games INDEXED BY {} WHERE ", index);
    sql += filter.kind.empty() ? fmt::format("?1 = '' AND kind NOT GLOB '{}*'", kUnlistedMark)
                               : "kind = ?1";
    sql += filter.mode.empty() ? " AND ?2 = ''" : " AND mode = ?2";
    sql += filter.day ? " AND day = ?3" : " AND ?3 IS NULL";
    if (order == Sorting::OpenedLast) sql += " AND opened NOT NULL";
    if (filter.completion == Completion::Unfinished) sql += " AND outcome = 0";
    if (filter.completion == Completion::Finished) sql += " AND outcome <> 0";
    return sql;
}

template <typename... Values>
Statement select_games(const Database& database, const std::string& sql, const GameFilter& filter,
                       const Values&... more) {
    return database.query(sql, filter.kind, filter.mode, filter.day, more...);
}

// The finished games of the same puzzle as the outer row's.
constexpr std::string_view kSameDay =
    "FROM games AS rival INDEXED BY games_by_day WHERE rival.kind = games.kind "
    "AND rival.mode = games.mode AND rival.day = games.day AND rival.outcome <> 0";

// ?4 is the set-up's key, and ?5 the mode of which a day counts once. Games are first counted in
// the index's own order, which needs no sorting.
std::string tally_query(const GameFilter& filter, bool by_setup) {
    // A page's SQLite cannot read JSON.
    constexpr std::string_view kSetupWithKey = "CASE WHEN instr(setup, ?4) THEN setup END";
    constexpr std::string_view kLaterResults =
        "SELECT late.id FROM games AS late INDEXED BY games_parted, games AS early "
        "INDEXED BY games_parted WHERE late.origin NOT NULL AND early.origin = late.origin "
        "AND early.outcome <> 0 AND (early.updated, early.id) < (late.updated, late.id)";
    return fmt::format(
        "SELECT mode, {value}, outcome, score, sum(games) FROM ("
        "SELECT mode, outcome, score, count(*) AS games{column} {from} AND outcome <> 0 "
        "AND id NOT IN ({later_results}) AND (mode <> ?5 AND mode NOT GLOB ?5 || ':*' "
        "OR NOT EXISTS (SELECT 1 {same_day} AND rival.id <> games.id "
        "AND (rival.updated, rival.id) < (games.updated, games.id))) "
        "GROUP BY mode, day, outcome, score{column}) GROUP BY 1, 2, 3, 4",
        fmt::arg("value", by_setup ? kSetupWithKey : "?4"),
        fmt::arg("column", by_setup ? ", setup" : ""), fmt::arg("later_results", kLaterResults),
        fmt::arg("same_day", kSameDay), fmt::arg("from", matching(filter, Sorting::Any)));
}

}  // namespace

std::optional<SavedGame> Store::of_origin(GameId origin) const {
    return keeper_->ask([&](const Database& database) -> std::optional<SavedGame> {
        std::vector<Copy> copies = read_copies(database, origin);
        std::erase_if(copies, std::mem_fn(&Copy::removed));
        if (copies.empty()) return std::nullopt;
        const auto rank = [](const Copy& copy) {
            const SavedGame& game = copy.game;
            return std::tuple(!game.finished(),
                              game.finished() ? game.updated : -std::ssize(game.moves), game.id);
        };
        return with_attachments(std::move(*std::ranges::min_element(copies, {}, rank)));
    });
}

std::optional<SavedGame> Store::latest(const GameFilter& filter) const {
    return keeper_->ask([&](const Database& database) -> std::optional<SavedGame> {
        // Going back in time, a mode never played would be sought among all games of its kind.
        if (!select_games(database, "SELECT 1 " + matching(filter, Sorting::Any), filter).step())
            return std::nullopt;
        std::optional<SavedGame> last;
        for (const auto& [order, column] :
             {std::pair(Sorting::NewestFirst, "updated"), {Sorting::OpenedLast, "opened"}}) {
            Statement ids = select_games(
                database,
                fmt::format("SELECT id {} ORDER BY {} DESC", matching(filter, order), column),
                filter);
            std::optional<SavedGame> game;
            while (!game && ids.step()) game = read_game(database, ids.int64(0));
            if (game && (!last || game->used() > last->used())) last = std::move(game);
        }
        return last;
    });
}

std::optional<SavedGame> Store::first_finished(const GameFilter& filter) const {
    return keeper_->ask([&](const Database& database) -> std::optional<SavedGame> {
        Statement id =
            select_games(database,
                         fmt::format("SELECT id {} AND outcome <> 0 ORDER BY updated, id",
                                     matching(filter, Sorting::Any)),
                         filter);
        return id.step() ? read_game(database, id.int64(0)) : std::nullopt;
    });
}

std::vector<GameSummary> Store::history(const GameFilter& filter, int limit, int offset) const {
    return keeper_->ask([&](const Database& database) {
        Statement rows =
            select_games(database,
                         fmt::format("SELECT {} {} AND {} ORDER BY updated DESC LIMIT ?5 OFFSET ?6",
                                     kSummary, matching(filter, Sorting::NewestFirst), kPlayed),
                         filter, filter.attachment, limit, offset);
        std::vector<GameSummary> games;
        while (rows.step()) games.push_back(summary_in(rows));
        return games;
    });
}

std::vector<GameWrite> Store::changes(std::string_view kind, std::int64_t after, int limit,
                                      std::string_view attachment) const {
    return keeper_->ask([&](const Database& database) {
        Statement rows =
            database.query(fmt::format("SELECT {}, place FROM writes CROSS JOIN games ON id = game "
                                       "WHERE {} AND place > ?2 ORDER BY place LIMIT ?3",
                                       kSummary, kind.empty() ? "?1 = ''" : "writes.kind = ?1"),
                           kind, after, limit, attachment);
        std::vector<GameWrite> writes;
        while (rows.step()) {
            GameWrite& write =
                writes.emplace_back(GameWrite{rows.int64(12), rows.int64(0), summary_in(rows)});
            if (write.game->kind == kRemovedKind) write.game.reset();
        }
        return writes;
    });
}

std::vector<std::string> Store::scratch_keys(std::string_view prefix, int limit) const {
    return keeper_->ask([&](const Database& database) {
        // No UTF-8 holds this byte.
        const std::string past_all = std::string(prefix) + '\xFF';
        Statement rows = database.query(
            "SELECT key FROM scratch WHERE key >= ? AND key < ? ORDER BY key LIMIT ?", prefix,
            past_all, limit);
        std::vector<std::string> keys;
        while (rows.step()) keys.push_back(rows.text(0));
        return keys;
    });
}

int Store::count(const GameFilter& filter) const {
    return keeper_->ask([&](const Database& database) {
        Statement row = select_games(
            database,
            fmt::format("SELECT count(*) {} AND {}", matching(filter, Sorting::Any), kPlayed),
            filter);
        return row.step() ? row.integer(0) : 0;
    });
}

std::vector<Tally> Store::tally(const GameFilter& filter, std::string_view setup_key,
                                std::string_view once_a_day) const {
    return keeper_->ask([&](const Database& database) {
        Statement rows = select_games(database, tally_query(filter, !setup_key.empty()), filter,
                                      setup_key, once_a_day);
        std::map<std::tuple<std::string, std::string, Outcome, int>, int> counts;
        while (rows.step()) {
            Fields setup = fields_from_json(rows.text(1)).value_or(Fields());
            const Outcome outcome = outcome_from(rows.integer(2)).value_or(Outcome::Finished);
            counts[{rows.text(0), setup[std::string(setup_key)], outcome, rows.integer(3)}] +=
                rows.integer(4);
        }
        std::vector<Tally> tallies;
        for (const auto& [group, games] : counts) {
            const auto& [mode, value, outcome, score] = group;
            tallies.push_back({mode, value, outcome, score, games});
        }
        return tallies;
    });
}

}  // namespace madang
