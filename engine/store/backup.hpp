// Makes a backup in short steps: the file as it was at the start, less its scratch table, with
// whatever only the earlier backups have. Dropped before its end, it leaves nothing behind.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/store/data_folder.hpp"
#include "engine/store/sqlite.hpp"

namespace madang {

// The file as it is, if it is one of ours that this version can read.
[[nodiscard]] std::optional<Database> open_backup(const std::filesystem::path& file);
// Empty if they cannot be read.
[[nodiscard]] Fields settings_in_backup(const std::filesystem::path& file);

// Fills a blank database with the tables of another, a row at a time.
class RowCopy {
public:
    RowCopy(const Database& from, Database& to);

    // False after the last.
    bool step();

private:
    const Database& from_;
    Database& to_;
    std::vector<std::string> tables_;
    std::optional<Statement> rows_;
    std::optional<Statement> insert_;
};

// Merges into `heir` what `old`, of any format, has and `known` does not, a game at a time.
class Inheritance {
public:
    Inheritance(Database old, const Database& known, Database& heir);

    // False after the last.
    bool step();

private:
    Database old_;
    Database& heir_;
    Statement games_;
    Statement same_;
};

class Backup {
public:
    enum class Next : std::uint8_t { Step, Wait, Nothing };

    Backup(DataFolder folder, Database file);
    Backup(const Backup&) = delete;
    Backup& operator=(const Backup&) = delete;
    ~Backup();

    // Only a page has to wait, for its files to come and go.
    Next step() { return (this->*stage_)(); }

private:
    // In this order, so that a page never has two copies in memory beside the file itself.
    Next gather_from_earlier();
    Next copy_file();
    Next add_gathered();
    Next take_place();

    DataFolder folder_;
    Database file_;
    std::filesystem::path path_;
    std::vector<std::filesystem::path> earlier_;
    std::vector<std::filesystem::path> unreadable_;
    Database gathered_ = Database::temporary();
    Database draft_;
    std::optional<RowCopy> copy_;
    std::optional<Inheritance> inheritance_;
    Next (Backup::*stage_)() = &Backup::gather_from_earlier;
};

}  // namespace madang
