// The files of the data folder: madang.db, its log, its backups, and what was set aside.
#pragma once

#include <filesystem>
#include <optional>

#include "engine/store/sqlite.hpp"

namespace madang {

class DataFolder {
public:
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path file() const { return path_ / "madang.db"; }
    [[nodiscard]] std::filesystem::path log() const { return path_ / "madang.db-wal"; }

    // Empty if there is none.
    [[nodiscard]] std::filesystem::path last_backup() const;
    [[nodiscard]] bool backup_has_games() const;
    // Whether the last backup is missing, or older than `age`.
    [[nodiscard]] bool backup_is_older_than(std::chrono::minutes age) const;
    // Keeps one backup a day, for three days of play. Each has the games of those before it,
    // even if the file has lost them. Throws rather than copy a damaged file.
    void back_up(Database& database) const;

    // Renames the file and its log to a name not yet taken, and returns that name.
    [[nodiscard]] std::optional<std::filesystem::path> set_aside() const;
    // Copies the last backup next to a file set aside, where no later backup will replace it.
    [[nodiscard]] std::filesystem::path keep_last_backup(const std::filesystem::path& aside) const;

private:
    std::filesystem::path path_;
};

// Returns when the disk has the file's content.
void flush_to_disk(const std::filesystem::path& file);

}  // namespace madang
