#include "engine/store/data_folder.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstdio>

#include "engine/core/random.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/locale.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/places.hpp"
#include "engine/platform/streams.hpp"
#include "engine/store/backup.hpp"
#include "engine/store/keeper.hpp"
#include "engine/store/setting.hpp"

namespace madang {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBackupsKept = 3;
constexpr std::string_view kBackups = "backups";
constexpr std::string_view kPlayers = "players";
constexpr std::string_view kDevice = "device";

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

bool is_older_than(const fs::path& file, std::chrono::minutes age) {
    std::error_code error;
    const auto written = fs::last_write_time(file, error);
    return error || std::chrono::abs(fs::file_time_type::clock::now() - written) > age;
}

bool has_games(const Database& database) {
    return database.query("SELECT 1 FROM games WHERE move_count > 0 OR outcome <> 0").step();
}

std::string name_for_today(std::string_view ending) {
    return fmt::format("madang-{}{}", SystemClock().today().iso(), ending);
}

}  // namespace

Database DataFolder::open() const {
    Database database(file(), Database::Access::Write);
    database.fold_log_on_close(false);
    return database;
}

Fields DataFolder::peek_settings() const {
    if (path_.empty()) return {};
    for (const bool writable : {true, false}) {
        try {
            Database database = writable ? open() : Database(file(), Database::Access::Snapshot);
            database.wait_for_locks(std::chrono::milliseconds(200));
            return read_settings(database);
        } catch (const SqlError&) {
            continue;
        }
    }
    return {};
}

bool DataFolder::erase() const {
    std::error_code error;
    fs::remove(file(), error);
    if (error) return false;
    const auto sweep = [&error](const fs::path& folder, std::string_view prefix) {
        for (const fs::path& each : files_named(folder, prefix)) {
            // An export, such as madang-2027-01-01.json, is the player's own.
            if (each.extension() != ".json") fs::remove(each, error);
        }
    };
    for (const char* prefix : {"madang.db-", "madang-damaged-"}) sweep(path_, prefix);
    for (const char* prefix : {"madang-2", "kept-", ".draft-"}) sweep(path_ / kBackups, prefix);
    // A folder goes only if it is empty.
    fs::remove(path_ / kBackups, error);
    fs::remove(path_, error);
    return true;
}

DataFolder DataFolder::home() const {
    const fs::path above = path_.parent_path();
    std::error_code error;
    const bool is_later = above.filename() == kPlayers && fs::is_directory(above / kDevice, error);
    return DataFolder(is_later ? above.parent_path() : path_);
}

DataFolder DataFolder::device() const {
    return DataFolder(home().path_ / kPlayers / kDevice);
}

bool DataFolder::shares_device() const {
    std::error_code error;
    return !path_.empty() && device().path_ != path_ && fs::is_directory(device().path_, error);
}

std::vector<fs::path> DataFolder::later_players() const {
    if (!shares_device()) return {};
    std::vector<fs::path> folders = files_named(device().path_.parent_path(), "");
    std::erase_if(folders, [](const fs::path& folder) {
        const DataFolder data(folder);
        std::error_code error;
        return folder.filename() == kDevice ||
               (!fs::exists(data.file(), error) && data.backups().empty());
    });
    std::ranges::sort(folders);
    return folders;
}

fs::path DataFolder::new_player() const {
    if (!shares_device()) {
        platform::create_private_folder(path_);
        const Fields settings = peek_settings();
        Keeper(device().path_).write([&settings](Database& database) {
            for (const auto& [key, value] : settings) {
                if (!Setting::travels(key)) write_setting(database, key, value);
            }
            return Keeper::Changed{};
        });
    }
    // By the time, so that they sort and none is ever used again.
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
    return home().path_ / kPlayers / fmt::format("{:012x}{:02x}", milliseconds, fresh_seed() % 256);
}

std::vector<fs::path> DataFolder::backups() const {
    std::vector<fs::path> files = files_named(path_ / kBackups, "madang-2");
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".db"; });
    return files;
}

fs::path DataFolder::last_backup() const {
    const std::vector<fs::path> all = backups();
    return all.empty() ? fs::path() : all.front();
}

bool DataFolder::backup_has_games() const {
    const fs::path backup = last_backup();
    if (backup.empty()) return false;
    // A page starts with any that is small enough to be empty.
    if (!platform::file_has_arrived(backup)) return true;
    try {
        return has_games(Database(backup, Database::Access::Snapshot));
    } catch (const SqlError&) {
        return false;
    }
}

bool DataFolder::backup_is_older_than(std::chrono::minutes age) const {
    return is_older_than(last_backup(), age);
}

fs::path DataFolder::new_draft() const {
    const fs::path folder = path_ / kBackups;
    std::error_code error;
    fs::create_directory(folder, error);
    for (const fs::path& abandoned : files_named(folder, ".draft-")) {
        if (is_older_than(abandoned, std::chrono::minutes(10))) fs::remove(abandoned, error);
    }
    return folder / fmt::format(".draft-{:x}", fresh_seed());
}

void DataFolder::take_as_backup(const fs::path& draft, std::span<const fs::path> unreadable) const {
    std::error_code error;
    if (!fs::exists(draft, error)) return;
    for (const fs::path& backup : unreadable) {
        const std::string name =
            fmt::format("kept-{:x}-{}", fresh_seed() >> 32U, path_text(backup.filename()));
        error = platform::rename_file(backup, backup.parent_path() / path_from(name));
        if (error && fs::exists(backup, error)) return;
    }
    error = platform::rename_file(draft, draft.parent_path() / name_for_today(".db"));
    if (error) return;
    for (auto all = backups(); all.size() > kBackupsKept; all.pop_back()) {
        fs::remove(all.back(), error);
    }
}

void DataFolder::back_up(Database& database) const {
    expect_sound(database);
    // An empty one would hide the last backup, which may be all that is left.
    if (!has_games(database)) return;
    const fs::path draft = new_draft();
    std::error_code error;
    try {
        Database copy(draft, Database::Access::Create);
        const Transaction one_view(database);
        for (RowCopy rows(database, copy); rows.step();) {
        }
    } catch (const SqlError&) {
        fs::remove(draft, error);
        throw;
    }
    flush_to_disk(draft);
    const auto ending = fmt::format("-format{}.db", database.number("PRAGMA user_version"));
    error = platform::rename_file(draft, draft.parent_path() / name_for_today(ending));
}

std::optional<fs::path> DataFolder::set_aside() const {
    std::error_code error;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, error); ++number) {
        aside = path_ / fmt::format("madang-damaged-{}.db", number);
    }
    // The log goes first: left behind, it would be discarded by the next new file.
    error = platform::rename_file(log(), fs::path(aside) += "-wal");
    error = platform::rename_file(file(), aside);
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

void expect_sound(const Database& database) {
    Statement verdict = database.query("PRAGMA quick_check(1)");
    if (!verdict.step() || verdict.text(0) != "ok") throw SqlError(SQLITE_CORRUPT);
}

void flush_to_disk(const fs::path& file) {
    // Windows flushes only a file that is open for writing.
    const platform::File open(platform::open_file(file, "r+b"), &std::fclose);
    if (open) platform::sync_file(open.get());
}

}  // namespace madang
