#include "engine/store/data_folder.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstdio>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/places.hpp"
#include "engine/store/queries.hpp"
#include "engine/store/records.hpp"
#include "engine/store/schema.hpp"

namespace madang {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBackupsKept = 3;
constexpr std::string_view kBackups = "backups";

// The files of a folder whose names start with `prefix`, the last written first.
std::vector<fs::path> files_named(const fs::path& folder, std::string_view prefix) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
        if (path_text(entry->path().filename()).starts_with(prefix)) files.push_back(entry->path());
    }
    // On Windows the times are in whole seconds.
    std::ranges::sort(files, std::greater(), [&](const fs::path& file) {
        return std::pair(fs::last_write_time(file, error), file);
    });
    return files;
}

std::vector<fs::path> backups_in(const fs::path& folder) {
    std::vector<fs::path> files = files_named(folder, "madang-2");
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".db"; });
    return files;
}

bool is_older_than(const fs::path& file, std::chrono::minutes age) {
    std::error_code error;
    const auto written = fs::last_write_time(file, error);
    return error || std::chrono::abs(fs::file_time_type::clock::now() - written) > age;
}

std::string first_text(Statement row) {
    return row.step() ? row.text(0) : std::string();
}

// False if `backup` cannot all be read as this version's.
bool absorb(const fs::path& backup, Database& draft) {
    try {
        const Database old(backup, Database::Access::Snapshot);
        const SchemaAge age = schema_age(old);
        if (age != SchemaAge::Current) return age == SchemaAge::Blank;
        Transaction transaction(draft);
        carry_over(old, draft);
        transaction.commit();
        return true;
    } catch (const SqlError& error) {
        if (error.save_state() == SaveState::DiskFull) throw;
        return false;
    }
}

// The draft takes in whatever only the earlier backups have. One that it cannot take in moves to a
// name that is never replaced.
void inherit(const fs::path& draft, const std::vector<fs::path>& backups) {
    Database heir(draft, Database::Access::Write);
    heir.run_script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    for (const fs::path& backup : backups) {
        if (absorb(backup, heir)) continue;
        const std::string name =
            fmt::format("kept-{:x}-{}", fresh_seed() >> 32U, path_text(backup.filename()));
        std::error_code error;
        fs::rename(backup, backup.parent_path() / path_from(name), error);
        if (error && fs::exists(backup, error)) throw SqlError(SQLITE_IOERR);
    }
}

}  // namespace

fs::path DataFolder::last_backup() const {
    const std::vector<fs::path> backups = backups_in(path_ / kBackups);
    return backups.empty() ? fs::path() : backups.front();
}

bool DataFolder::backup_has_games() const {
    const fs::path backup = last_backup();
    try {
        return !backup.empty() &&
               queries::count(Database(backup, Database::Access::Snapshot), {}) > 0;
    } catch (const SqlError&) {
        return false;
    }
}

bool DataFolder::backup_is_older_than(std::chrono::minutes age) const {
    return is_older_than(last_backup(), age);
}

void DataFolder::back_up(Database& database) const {
    if (first_text(database.query("PRAGMA quick_check(1)")) != "ok") throw SqlError(SQLITE_CORRUPT);
    const fs::path folder = path_ / kBackups;
    std::error_code error;
    fs::create_directory(folder, error);
    for (const fs::path& abandoned : files_named(folder, ".draft-")) {
        if (is_older_than(abandoned, std::chrono::minutes(10))) fs::remove(abandoned, error);
    }

    const fs::path draft = folder / fmt::format(".draft-{:x}", database.number("SELECT random()"));
    const std::string today = first_text(database.query("SELECT date('now', 'localtime')"));
    try {
        database.run("VACUUM INTO ?", path_text(platform::full_path(draft)));
        inherit(draft, backups_in(folder));
    } catch (const SqlError&) {
        fs::remove(draft, error);
        throw;
    }
    flush_to_disk(draft);
    fs::rename(draft, folder / fmt::format("madang-{}.db", today), error);

    if (error) return;
    for (auto backups = backups_in(folder); backups.size() > kBackupsKept; backups.pop_back()) {
        fs::remove(backups.back(), error);
    }
}

std::optional<fs::path> DataFolder::set_aside() const {
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = path_ / fmt::format("madang-damaged-{}.db", number);
    }
    // The log goes first: left behind, it would be discarded by the next new file.
    fs::rename(log(), fs::path(aside) += "-wal", error);
    fs::rename(file(), aside, error);
    if (error) return std::nullopt;
    fs::remove(file() += "-shm", error);
    return aside;
}

fs::path DataFolder::keep_last_backup(const fs::path& aside) const {
    const fs::path backup = last_backup();
    const fs::path kept = path_ / (aside.stem() += "-backup.db");
    std::error_code error;
    return !backup.empty() && fs::copy_file(backup, kept, error) ? kept : backup;
}

void flush_to_disk(const fs::path& file) {
    // Windows flushes only a file that is open for writing.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> open(platform::open_file(file, "r+b"),
                                                               &std::fclose);
    if (open) platform::sync_file(open.get());
}

}  // namespace madang
