#include "engine/store/records.hpp"

#include <algorithm>
#include <limits>

#include "engine/store/json.hpp"

namespace madang {
namespace {

// The columns of `games`, in the table's order.
enum Column : std::uint8_t {
    IdColumn,
    KindColumn,
    ModeColumn,
    DayColumn,
    OutcomeColumn,
    ScoreColumn,
    StartedColumn,
    UpdatedColumn,
    MoveCountColumn,
    SetupColumn,
    MovesColumn,
    OriginColumn,
    LineageColumn,
    RevisionsColumn,
    OpenedColumn
};

Fields read_fields(Statement rows) {
    Fields fields;
    while (rows.step()) fields.emplace(rows.text(0), rows.text(1));
    return fields;
}

// The latest game stays the latest even when the clock is put back.
std::int64_t next_stamp(const Database& database, std::int64_t now) {
    return std::max({now, database.number("SELECT max(updated) FROM games") + 1,
                     database.number("SELECT max(opened) FROM games WHERE opened NOT NULL") + 1});
}

// `origin` is left null for a game that has only ever had one copy.
void write_copy(Database& database, const Copy& copy, bool has_siblings) {
    const SavedGame& game = copy.game;
    database.run(
        "INSERT OR REPLACE INTO games VALUES (?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, "
        "?, "
        "(SELECT opened FROM games WHERE id = ?1 AND opened > ?8))",
        game.id, game.kind, game.mode, game.day, static_cast<int>(game.outcome), game.score,
        game.started, game.updated, static_cast<int>(game.moves.size()), fields_to_json(game.setup),
        moves_to_json(game.moves), has_siblings ? game.origin : 0, lineage_text(game.lineage),
        revisions_to_json(copy.revisions));
    database.run("INSERT OR REPLACE INTO writes VALUES ((SELECT max(place) + 1 FROM writes), ?, ?)",
                 game.id, copy.removed() ? game.mode : game.kind);

    const auto values = attachment_values(copy.revisions);
    for (const auto& [name, unused] :
         read_fields(database.query("SELECT name, '' FROM attachments WHERE game = ?", game.id))) {
        if (values.contains(name)) continue;
        database.run("DELETE FROM attachments WHERE game = ? AND name = ?", game.id, name);
    }
    for (const auto& [name, value] : values) {
        database.run(
            "INSERT INTO attachments VALUES (?1, ?2, ?3) "
            "ON CONFLICT (game, name) DO UPDATE SET value = ?3 WHERE value <> ?3",
            game.id, name, value);
    }
}

// Stores the outcome of reconciling `arrived` with `here`, and returns it.
std::vector<Copy> store_reconciled(Database& database, const std::vector<Copy>& here,
                                   Copy arrived) {
    std::vector<Copy> all = here;
    all.push_back(std::move(arrived));
    all = reconcile(std::move(all));
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        const bool is_as_it_was = all.size() == here.size() && all[rank] == here[rank];
        if (!is_as_it_was) write_copy(database, all[rank], all.size() > 1);
    }
    return all;
}

// The copy that is `lineage`, or has come of it. One that stands is preferred to a removal.
const Copy* descendant_among(const std::vector<Copy>& copies, const Lineage& lineage) {
    const Copy* found = nullptr;
    for (const Copy& copy : copies) {
        if (descends(copy.game.lineage, lineage) && (found == nullptr || found->removed())) {
            found = &copy;
        }
    }
    return found;
}

// The same moves and result, however they came about.
bool has_same_play(Lineage one, Lineage other) {
    const auto is_past = [](const Lineage::Step& step) {
        return step.kind == Lineage::Step::Kind::Past;
    };
    std::erase_if(one.steps, is_past);
    std::erase_if(other.steps, is_past);
    return one.steps == other.steps;
}

std::ptrdiff_t count_standing(const std::vector<Copy>& copies) {
    return std::ranges::count(copies, false, &Copy::removed);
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

std::optional<Copy> read_copy(const Database& database, GameId id) {
    Statement row = database.query("SELECT * FROM games WHERE id = ?", id);
    if (!row.step()) return std::nullopt;
    auto setup = fields_from_json(row.text(SetupColumn));
    auto moves = moves_from_json(row.text(MovesColumn));
    const auto outcome = outcome_from(row.integer(OutcomeColumn));
    if (!setup || !moves || !outcome) return std::nullopt;
    SavedGame game{.kind = row.text(KindColumn),
                   .mode = row.text(ModeColumn),
                   .day = row.optional_integer(DayColumn),
                   .setup = std::move(*setup),
                   .moves = std::move(*moves),
                   .outcome = *outcome,
                   .score = row.integer(ScoreColumn),
                   .attachments = read_fields(
                       database.query("SELECT name, value FROM attachments WHERE game = ?", id)),
                   .origin = row.has(OriginColumn) ? row.int64(OriginColumn) : id,
                   .id = id,
                   .started = row.int64(StartedColumn),
                   .updated = row.int64(UpdatedColumn)};
    return copy_from_columns(std::move(game), row.has(LineageColumn) ? row.text(LineageColumn) : "",
                             row.has(RevisionsColumn) ? row.text(RevisionsColumn) : "");
}

std::vector<Copy> read_copies(const Database& database, GameId origin) {
    std::vector<Copy> copies;
    while (auto copy = read_copy(database, id_of_copy(origin, copies.size()))) {
        copy->game.origin = origin;
        copies.push_back(*std::move(copy));
    }
    return copies;
}

std::optional<SavedGame> read_game(const Database& database, GameId id) {
    std::optional<Copy> copy = read_copy(database, id);
    if (!copy || copy->removed()) return std::nullopt;
    SavedGame game = with_attachments(*std::move(copy));
    Statement opened = database.query("SELECT * FROM games WHERE id = ?", id);
    if (opened.step() && opened.has(OpenedColumn)) game.opened = opened.int64(OpenedColumn);
    return game;
}

Fields read_settings(const Database& database) {
    return read_fields(database.query("SELECT key, value FROM settings"));
}

std::int64_t read_sequence(const Database& database) {
    return database.number("SELECT max(place) FROM writes");
}

std::string read_scratch(const Database& database, std::string_view key) {
    Statement row = database.query("SELECT value FROM scratch WHERE key = ?", key);
    return row.step() ? row.text(0) : std::string();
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
            if (auto copy = read_copy(database, id)) archive.copies.push_back(*std::move(copy));
        });
    }
    return archive;
}

Merged merge_copy(Database& database, Copy copy) {
    const std::vector<Copy> here = read_copies(database, copy.game.origin);
    const std::vector<Copy> all = store_reconciled(database, here, std::move(copy));
    if (count_standing(all) > count_standing(here)) return Merged::Added;
    return all == here ? Merged::AlreadyHere : Merged::Updated;
}

void merge(Database& database, const Archive& archive) {
    for (const Copy& copy : archive.copies) merge_copy(database, copy);
    for (const auto& [key, value] : archive.settings) {
        database.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", key, value);
    }
}

bool save_game(Database& database, SavedGame& game, Writer writer, std::int64_t now) {
    if (game.origin == 0) {
        game.origin = (database.number("SELECT random()") & std::numeric_limits<GameId>::max()) | 1;
    }
    const std::vector<Copy> here = read_copies(database, game.origin);
    const Lineage before = std::exchange(game.lineage, brought_up_to_date(game));
    if (const Copy* heir = descendant_among(here, game.lineage); heir && heir->removed()) {
        game.lineage = cleared(heir->game.lineage, "restored");
        game.lineage = brought_up_to_date(game);
    }
    if (game.id == 0) game.started = now;
    // A result keeps its place among the others for as long as it stands.
    const bool result_stands = game.finished() && has_same_play(before, game.lineage);
    if (game.lineage != before && !result_stands) game.updated = next_stamp(database, now);
    if (game.opened <= game.updated) game.opened = 0;

    Copy mine{game, inherited(game.lineage, here)};
    mine.game.attachments.clear();
    mine.game.contested.clear();
    mine.game.opened = 0;
    attach_to(mine, game, writer);
    const std::vector<Copy> all = store_reconciled(database, here, std::move(mine));
    game.id = descendant_among(all, game.lineage)->game.id;
    return !here.empty() && all.size() > here.size();
}

std::optional<SavedGame> read_descendant(const Database& database, const SavedGame& game) {
    const std::vector<Copy> here = read_copies(database, game.origin);
    const Copy* heir = descendant_among(here, game.lineage);
    return heir != nullptr && !heir->removed() ? std::optional(with_attachments(*heir))
                                               : std::nullopt;
}

void remove_game(Database& database, SavedGame game, Writer writer) {
    const std::vector<Copy> here = read_copies(database, game.origin);
    Copy removal{{.kind = kRemovedKind,
                  .mode = game.kind,
                  .origin = game.origin,
                  .started = game.started,
                  .updated = game.updated,
                  .lineage = cleared(game.lineage, "removed")},
                 inherited(game.lineage, here)};
    removal.game.lineage = brought_up_to_date(removal.game);
    for (auto& [name, value] : game.attachments) value.clear();
    game.contested.clear();
    attach_to(removal, game, writer);
    store_reconciled(database, here, std::move(removal));
}

void mark_opened(Database& database, GameId id, std::int64_t now) {
    database.run("UPDATE games SET opened = ? WHERE id = ?", next_stamp(database, now), id);
}

void write_setting(Database& database, std::string_view key, std::string_view value) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
}

void write_scratch(Database& database, std::string_view key, std::string_view value) {
    if (value.empty()) return database.run("DELETE FROM scratch WHERE key = ?", key);
    database.run("INSERT OR REPLACE INTO scratch VALUES (?, ?)", key, value);
}

}  // namespace madang
