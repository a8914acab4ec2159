#include "engine/store/records.hpp"

#include <algorithm>
#include <limits>
#include "engine/core/fingerprint.hpp"

namespace madang {
namespace {

constexpr std::uint64_t kIdMask = std::numeric_limits<GameId>::max();

GameId random_id(const Database& database) {
    const auto bits = static_cast<std::uint64_t>(database.number("SELECT random()"));
    return static_cast<GameId>((bits & kIdMask) | 1U);
}

// The id of a game's other ending. It is a fixed hash, so a second import finds it again.
GameId branch_id(const SavedGame& game) {
    const std::uint64_t hash =
        fingerprint_of(moves_to_json(game.moves) + static_cast<char>(game.outcome),
                       static_cast<std::uint64_t>(game.id));
    return static_cast<GameId>((hash & kIdMask) | 1U);
}

bool same_play(const SavedGame& one, const SavedGame& other) {
    return one.moves == other.moves && one.outcome == other.outcome;
}

// Whether `later` can replace `earlier` with no move or result lost.
bool continues(const SavedGame& later, const SavedGame& earlier) {
    if (earlier.finished()) return same_play(later, earlier);
    return std::ranges::mismatch(earlier.moves, later.moves).in1 == earlier.moves.end();
}

bool supersedes(const SavedGame& incoming, const SavedGame& stored) {
    if (incoming.finished() != stored.finished()) return incoming.finished();
    return incoming.updated > stored.updated;
}

Fields read_fields(Statement rows) {
    Fields fields;
    while (rows.step()) fields.emplace(rows.text(0), rows.text(1));
    return fields;
}

void write_game(Database& database, const SavedGame& game) {
    database.run(
        "INSERT OR REPLACE INTO games "
        "(id, kind, mode, day, outcome, score, started, updated, move_count, setup, moves) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game.id, game.kind, game.mode, game.day, static_cast<int>(game.outcome), game.score,
        game.started, game.updated, static_cast<int>(game.moves.size()), fields_to_json(game.setup),
        moves_to_json(game.moves));
    for (const auto& [name, value] : game.attachments) {
        write_attachment(database, game.id, name, value);
    }
}

void move_game(Database& database, SavedGame game, GameId new_id) {
    delete_game(database, game.id);
    game.id = new_id;
    write_game(database, game);
}

template <typename Action>
void ignoring_failure(const Action& action) {
    try {
        action();
    } catch (const SqlError&) {
        return;
    }
}

}  // namespace

std::optional<Outcome> outcome_from(int stored) {
    if (stored < 0 || stored > static_cast<int>(Outcome::Finished)) return std::nullopt;
    return static_cast<Outcome>(stored);
}

std::optional<SavedGame> read_game(const Database& database, GameId id) {
    Statement row = database.query(
        "SELECT kind, mode, day, setup, moves, outcome, score, started, updated "
        "FROM games WHERE id = ?",
        id);
    if (!row.step()) return std::nullopt;
    auto setup = fields_from_json(row.text(3));
    auto moves = moves_from_json(row.text(4));
    const auto outcome = outcome_from(row.integer(5));
    if (!setup || !moves || !outcome) return std::nullopt;
    return SavedGame{.kind = row.text(0),
                     .mode = row.text(1),
                     .day = row.optional_integer(2),
                     .setup = std::move(*setup),
                     .moves = std::move(*moves),
                     .outcome = *outcome,
                     .score = row.integer(6),
                     .attachments = read_fields(
                         database.query("SELECT name, value FROM attachments WHERE game = ?", id)),
                     .id = id,
                     .started = row.int64(7),
                     .updated = row.int64(8)};
}

Fields read_settings(const Database& database) {
    return read_fields(database.query("SELECT key, value FROM settings"));
}

int visit_games(const Database& database, const GameVisitor& take, const Progress& progress) {
    // An unfinished statement holds one view of the file, whatever another window writes.
    Statement count = database.query("SELECT count(*) FROM games");
    count.step();
    int seen = 0;
    int unreadable = 0;
    for (Statement ids = database.query("SELECT id FROM games ORDER BY updated, id"); ids.step();) {
        if (progress && !progress(static_cast<double>(seen++) / count.integer(0))) {
            throw TransferError{TransferError::Kind::Cancelled};
        }
        auto game = read_game(database, ids.int64(0));
        game ? take(*std::move(game)) : void(++unreadable);
    }
    return unreadable;
}

Archive read_archive(const Database& database) {
    Archive archive{.settings = read_settings(database)};
    visit_games(database, [&](SavedGame game) { archive.games.push_back(std::move(game)); });
    return archive;
}

Archive salvage(const Database& database) {
    // A bad page ends a scan, so the ids are gathered both from the table and from an index.
    std::vector<GameId> ids;
    for (const char* scan : {"SELECT id FROM games NOT INDEXED",
                             "SELECT id FROM games INDEXED BY games_by_time ORDER BY updated"}) {
        ignoring_failure([&] {
            for (Statement rows = database.query(scan); rows.step();) ids.push_back(rows.int64(0));
        });
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());

    Archive archive;
    ignoring_failure([&] { archive.settings = read_settings(database); });
    for (const GameId id : ids) {
        ignoring_failure([&] {
            if (auto game = read_game(database, id)) archive.games.push_back(std::move(*game));
        });
    }
    return archive;
}

void save_game(Database& database, SavedGame& game, std::int64_t now) {
    if (game.id == 0) {
        game.id = random_id(database);
        game.started = now;
    } else if (const auto stored = read_game(database, game.id);
               stored && stored->updated != game.updated && !continues(game, *stored)) {
        game.id = random_id(database);
        game.attachments.merge(Fields(stored->attachments));
    }
    // The latest game stays the latest even when the clock is put back.
    game.updated = std::max(now, database.number("SELECT max(updated) FROM games") + 1);
    write_game(database, game);
}

bool revise_game(Database& database, GameId id, const std::function<void(SavedGame&)>& change,
                 std::optional<std::int64_t> now) {
    std::optional<SavedGame> game = read_game(database, id);
    if (!game) return false;
    change(*game);
    now ? save_game(database, *game, *now) : write_game(database, *game);
    return true;
}

void write_attachment(Database& database, GameId id, std::string_view name,
                      std::string_view value) {
    if (value.empty()) {
        database.run("DELETE FROM attachments WHERE game = ? AND name = ?", id, name);
        return;
    }
    database.run(
        "INSERT INTO attachments (game, name, value) VALUES (?1, ?2, ?3) "
        "ON CONFLICT (game, name) DO UPDATE SET value = ?3 WHERE value <> ?3",
        id, name, value);
}

void write_setting(Database& database, std::string_view key, std::string_view value) {
    database.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", key, value);
}

void delete_game(Database& database, GameId id) {
    database.run("DELETE FROM games WHERE id = ?", id);
    database.run("DELETE FROM attachments WHERE game = ?", id);
}

void merge_game(Database& database, SavedGame game, MergeReport& report) {
    std::optional<SavedGame> stored = read_game(database, game.id);
    if (stored && stored->finished() && game.finished() && !same_play(game, *stored)) {
        // The same ending keeps the id on every machine, whichever imports first.
        if (branch_id(*stored) < branch_id(game)) {
            game.id = branch_id(game);
            stored = read_game(database, game.id);
        } else {
            move_game(database, *stored, branch_id(*stored));
            stored.reset();
        }
    }
    if (!stored || supersedes(game, *stored)) {
        write_game(database, game);
        ++(stored ? report.updated : report.added);
        return;
    }
    const std::size_t attachments = stored->attachments.size();
    if (same_play(game, *stored)) stored->attachments.merge(game.attachments);
    const bool gained = stored->attachments.size() > attachments;
    if (gained) write_game(database, *stored);
    ++(gained ? report.updated : report.already_here);
}

MergeReport merge(Database& database, const Archive& archive) {
    MergeReport report;
    for (const SavedGame& game : archive.games) merge_game(database, game, report);
    for (const auto& [key, value] : archive.settings) {
        database.run("INSERT OR IGNORE INTO settings (key, value) VALUES (?, ?)", key, value);
    }
    return report;
}

void carry_over(const Database& from, Database& to) {
    Statement rows = from.query("SELECT id, updated FROM games");
    for (MergeReport unused; rows.step();) {
        const GameId id = rows.int64(0);
        if (to.query("SELECT 1 FROM games WHERE id = ? AND updated >= ?", id, rows.int64(1))
                .step()) {
            continue;
        }
        if (auto game = read_game(from, id)) merge_game(to, *std::move(game), unused);
    }
    merge(to, {.settings = read_settings(from)});
}

}  // namespace madang
