#include "engine/store/backup.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>

#include "engine/platform/files.hpp"
#include "engine/store/records.hpp"
#include "engine/store/schema.hpp"

namespace madang {
namespace {

// Runs the statements that made what `which` selects from the schema.
void copy_schema(const Database& from, Database& to, std::string_view which) {
    Statement parts = from.query(fmt::format(
        "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' AND {} ORDER BY rowid",
        which));
    while (parts.step()) to.run_script(parts.text(0));
}

}  // namespace

RowCopy::RowCopy(const Database& from, Database& to) : from_(from), to_(to) {
    to.run_script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN");
    copy_schema(from, to, "type IN ('table', 'index')");
    for (const std::string pragma : {"PRAGMA user_version", "PRAGMA application_id"}) {
        to.run(fmt::format("{} = {}", pragma, from.number(pragma)));
    }
    Statement names = to.query(
        "SELECT name FROM sqlite_master "
        "WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'scratch'");
    while (names.step()) tables_.push_back(names.text(0));
}

bool RowCopy::step() {
    if (tables_.empty()) {
        // Last, so that the copying sets off no trigger.
        copy_schema(from_, to_, "type NOT IN ('table', 'index')");
        to_.run("COMMIT");
        return false;
    }
    if (!rows_ || !insert_) {
        rows_ = from_.query(fmt::format("SELECT * FROM \"{}\"", tables_.back()));
        insert_ = to_.query(fmt::format("INSERT INTO \"{}\" VALUES ({})", tables_.back(),
                                        fmt::join(std::vector(rows_->columns(), '?'), ", ")));
    }
    if (rows_->step()) {
        insert_->run_with(*rows_);
    } else {
        rows_.reset();
        tables_.pop_back();
    }
    return true;
}

Inheritance::Inheritance(Database old, const Database& known, Database& heir)
    : old_(std::move(old)),
      heir_(heir),
      games_(old_.query(old_.number("PRAGMA user_version") == 1
                            ? "SELECT id, moves, outcome, '', '' FROM games"
                            : "SELECT id, moves, outcome, lineage, revisions FROM games")),
      same_(known.query("SELECT 1 FROM games WHERE id = ? AND moves = ? AND outcome = ? "
                        "AND lineage = ? AND revisions = ?")) {}

bool Inheritance::step() {
    const bool has_more = games_.step();
    // Nearly all are known, and need not be parsed to see that.
    if (has_more && same_.run_with(games_)) return true;
    Transaction transaction(heir_);
    if (!has_more) {
        merge(heir_, {.settings = read_settings(old_)});
    } else if (auto copy = read_copy(old_, games_.int64(0))) {
        merge_copy(heir_, *std::move(copy));
    }
    transaction.commit();
    return has_more;
}

Backup::Backup(DataFolder folder, Database file)
    : folder_(std::move(folder)),
      file_(std::move(file)),
      path_(folder_.new_draft()),
      earlier_(folder_.backups()) {
    // From its first reading on, a transaction sees nothing that is committed meanwhile.
    file_.run_script("BEGIN; SELECT count(*) FROM sqlite_master");
    gathered_.run("PRAGMA journal_mode = MEMORY");
    migrate(gathered_);
    std::ranges::reverse(earlier_);
}

Backup::~Backup() {
    inheritance_.reset();
    copy_.reset();
    draft_ = Database();
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

Backup::Next Backup::gather_from_earlier() {
    if (earlier_.empty()) {
        draft_ = Database(path_, Database::Access::Create);
        stage_ = &Backup::copy_file;
        return Next::Step;
    }
    if (!platform::file_has_arrived(earlier_.back())) return Next::Wait;
    try {
        if (!inheritance_) {
            Database old(earlier_.back(), Database::Access::Snapshot);
            const SchemaAge age = schema_age(old);
            if (age == SchemaAge::Newer || age == SchemaAge::Foreign) throw SqlError(SQLITE_NOTADB);
            if (age != SchemaAge::Blank) inheritance_.emplace(std::move(old), file_, gathered_);
        }
        if (inheritance_ && inheritance_->step()) return Next::Step;
    } catch (const SqlError& error) {
        if (error.save_state() == SaveState::DiskFull) throw;
        unreadable_.push_back(earlier_.back());
    }
    inheritance_.reset();
    earlier_.pop_back();
    return Next::Step;
}

Backup::Next Backup::copy_file() {
    if (!copy_) copy_.emplace(file_, draft_);
    if (!copy_->step()) stage_ = &Backup::add_gathered;
    return Next::Step;
}

Backup::Next Backup::add_gathered() {
    if (!inheritance_) inheritance_.emplace(std::move(gathered_), draft_, draft_);
    if (inheritance_->step()) return Next::Step;
    inheritance_.reset();
    copy_.reset();
    file_ = Database();
    draft_ = Database();
    flush_to_disk(path_);
    stage_ = &Backup::take_place;
    return Next::Step;
}

Backup::Next Backup::take_place() {
    if (platform::is_being_put_away(path_)) return Next::Wait;
    folder_.take_as_backup(path_, unreadable_);
    return Next::Nothing;
}

std::optional<Database> open_backup(const std::filesystem::path& file) {
    for (const auto access : {Database::Access::Read, Database::Access::Snapshot}) {
        try {
            Database backup(file, access);
            const SchemaAge age = schema_age(backup);
            if (age != SchemaAge::Older && age != SchemaAge::Current) return std::nullopt;
            return backup;
        } catch (const SqlError&) {
            continue;
        }
    }
    return std::nullopt;
}

Fields settings_in_backup(const std::filesystem::path& file) {
    try {
        const std::optional<Database> backup = open_backup(file);
        return backup ? read_settings(*backup) : Fields();
    } catch (const SqlError&) {
        return {};
    }
}

}  // namespace madang
