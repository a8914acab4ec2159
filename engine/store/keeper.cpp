#include "engine/store/keeper.hpp"

#include <sqlite3.h>

#include <thread>

#include "engine/platform/files.hpp"
#include "engine/store/schema.hpp"

namespace madang {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Access = Database::Access;

// How long to wait for another window's lock: opening and leaving can afford more than a move.
constexpr auto kLongWait = 2000ms;
constexpr auto kShortWait = 50ms;

Database blank_database() {
    Database database;
    migrate(database);
    return database;
}

bool has_content(const fs::path& file) {
    std::error_code error;
    return fs::file_size(file, error) > 0 && !error;
}

// Two windows that create the file together both ask for this, and SQLite will not wait here.
void use_log(Database& database, std::chrono::milliseconds patience) {
    constexpr auto kPause = 5ms;
    for (auto waited = 0ms;; waited += kPause) {
        try {
            database.run("PRAGMA journal_mode = WAL");
            break;
        } catch (const SqlError& error) {
            if (error.save_state() != SaveState::Busy || waited >= patience) throw;
            std::this_thread::sleep_for(kPause);
        }
    }
    // The housekeeper waits for the disk and folds the log long before this limit is reached.
    database.run_script(
        "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 4000;"
        "PRAGMA journal_size_limit = 524288");
}

Archive salvage_file(const fs::path& file) {
    try {
        Database database(file,
                          has_content(fs::path(file) += "-wal") ? Access::Read : Access::Snapshot);
        database.run("PRAGMA writable_schema = ON");  // lets a file that was cut short be read
        return salvage(database);
    } catch (const SqlError&) {
        return {};
    }
}

// The file's content, brought up to the current version.
std::optional<Database> copy_of(const fs::path& file) {
    Database copy;
    for (const Access access : {Access::Read, Access::Snapshot}) {
        try {
            copy.copy_from(Database(file, access));
            const SchemaAge age = schema_age(copy);
            if (age == SchemaAge::Newer || age == SchemaAge::Foreign) return std::nullopt;
            migrate(copy);
            return copy;
        } catch (const SqlError&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace

Keeper::Keeper(const fs::path& folder) : folder_(folder) {
    if (!folder.empty()) {
        for (const char* suffix : {"", "-wal", "-shm"})
            reserved_.emplace_back(folder_.file() += suffix);
    }
    connect(kLongWait);
    look_for_loss();
    if (on_file_ || !unsaved_.empty()) return;
    auto copy = folder.empty() || state_ == SaveState::NewerVersion ? std::nullopt
                                                                    : copy_of(folder_.file());
    database_ = copy ? std::move(*copy) : blank_database();
    left_file_at_ = read_sequence(database_);
}

Keeper::~Keeper() {
    if (!unsaved_.empty()) connect(kLongWait);
}

std::unique_ptr<Keeper> Keeper::twin() const {
    auto other = std::make_unique<Keeper>(on_file_ ? folder_.path() : fs::path());
    try {
        if (!on_file_) other->database_.copy_from(database_);
    } catch (const SqlError&) {
        other->database_ = Database();  // No tables, so that it cannot pass for an empty store.
    }
    return other;
}

Keeper& Keeper::of_device() {
    if (!device_ && folder_.shares_device())
        device_ = std::make_unique<Keeper>(folder_.device().path());
    return device_ ? *device_ : *this;
}

void Keeper::look_for_loss() {
    const bool is_empty = on_file_ && ask([](const Database& file) {
                              return !file.query("SELECT 1 FROM games WHERE kind <> ?",
                                                 std::string_view(kRemovedKind))
                                          .step();
                          });
    if (!is_empty || incident_ || !folder_.backup_has_games()) return;
    incident_ = {
        .kind = Incident::Kind::Missing, .file = folder_.file(), .backup = folder_.last_backup()};
}

void Keeper::write(const Change& change) {
    check_file();
    const bool was_on_file = on_file_;
    if (on_file_) {
        const SaveState state = write_to_file(change);
        if (state == SaveState::Saved) return;
        fall_back(state);
    }
    try {
        commit(change);
    } catch (const SqlError&) {
        state_ = SaveState::Failed;
    }
    if (!was_on_file) retry();
}

SaveState Keeper::write_to_file(const Change& change) {
    check_file();
    retry();
    for (bool replaced = false; state_ == SaveState::Saved; replaced = true) {
        try {
            commit(change);
            break;
        } catch (const SqlError& error) {
            if (replaced || !error.is_damage()) return error.save_state();
            replace_damaged_file();
        }
    }
    return state_;
}

bool Keeper::read(const Reading& reading) {
    for (bool replaced = false;; replaced = true) {
        try {
            reading(database_);
            return true;
        } catch (const SqlError& error) {
            if (replaced || !on_file_ || !error.is_damage()) return false;
            replace_damaged_file();
        }
    }
}

void Keeper::retry() {
    if (state_ != SaveState::Saved && state_ != SaveState::NewerVersion) connect(0ms);
}

void Keeper::connect(std::chrono::milliseconds patience) {
    if (state_ == SaveState::NewerVersion || folder_.path().empty()) return;
    try {
        open_file(patience);
    } catch (const SqlError& error) {
        state_ = error.save_state();
        if (error.is_damage()) replace_damaged_file();
    }
}

void Keeper::open_file(std::chrono::milliseconds patience) {
    std::error_code ignored;
    platform::create_private_folder(folder_.path());
    const bool was_emptied = fs::is_regular_file(folder_.file(), ignored) &&
                             !has_content(folder_.file()) && !folder_.last_backup().empty();
    if (was_emptied) throw SqlError(SQLITE_CORRUPT);

    Database file(folder_.file(), Access::Create);
    file.wait_for_locks(patience);
    // Until the file is known to be ours and sound, a log found beside it is not folded in.
    file.fold_log_on_close(!has_content(folder_.log()));
    const SchemaAge age = schema_age(file);
    if (age == SchemaAge::Newer) {
        state_ = SaveState::NewerVersion;
        incident_ = {.kind = Incident::Kind::NewerVersion, .file = folder_.file()};
        return;
    }
    if (age == SchemaAge::Foreign) throw SqlError(SQLITE_NOTADB);
    if (file.is_read_only()) throw SqlError(SQLITE_READONLY);
    if (age == SchemaAge::Older) folder_.back_up(file);
    use_log(file, patience);
    if (age != SchemaAge::Current) migrate(file);
    catch_up(file);

    file.fold_log_on_close(true);
    file.wait_for_locks(kShortWait);
    database_ = std::move(file);
    on_file_ = true;
    state_ = SaveState::Saved;
    unsaved_ = {};
}

void Keeper::catch_up(Database& file) const {
    if (unsaved_.empty()) return;
    Transaction transaction(file);
    // Places were given out in memory too, so the file's own since then move up past those.
    const std::int64_t gap = std::max(read_sequence(database_), read_sequence(file));
    file.run("UPDATE writes SET place = place + ? WHERE place > ?", gap, left_file_at_);
    file.run("INSERT OR REPLACE INTO writes VALUES (?, 0, '')", gap + read_sequence(file) + 1);
    for (const GameId origin : unsaved_.origins) merge(file, {read_copies(database_, origin)});
    for (const std::string& key : unsaved_.scratch) {
        write_scratch(file, key, read_scratch(database_, key));
    }
    for (const auto& [key, value] : unsaved_.settings) write_setting(file, key, value);
    transaction.commit();
    flush_to_disk(folder_.log());
}

// Between two moves, the file may have been found damaged, or deleted, or set aside by another
// window.
void Keeper::check_file() {
    if (!on_file_) return;
    if (database_.has_moved()) {
        adopt(salvage(database_));
    } else if (housekeeper_ && housekeeper_->found_damage()) {
        replace_damaged_file();
    }
}

void Keeper::adopt(const Archive& archive) {
    if (on_file_) {
        housekeeper_.reset();
        database_ = Database();
        on_file_ = false;
    }
    state_ = SaveState::Failed;
    left_file_at_ = 0;
    migrate(database_);
    commit([&](Database& database) {
        merge(database, archive);
        Changed changed{.settings = read_settings(database)};
        for (const Copy& copy : archive.copies) changed.origins.insert(copy.game.origin);
        return changed;
    });
}

void Keeper::fall_back(SaveState state) {
    state_ = state;
    if (!on_file_) return;
    Database copy;
    try {
        copy.copy_from(database_);
        left_file_at_ = read_sequence(copy);
    } catch (const SqlError&) {
        copy = blank_database();
    }
    housekeeper_.reset();
    database_ = std::move(copy);
    on_file_ = false;
}

// Windows does not move a file that is open, so there we must let go of it first.
std::optional<fs::path> Keeper::set_file_aside() {
    if (auto aside = folder_.set_aside(); aside || !on_file_) return aside;
    fall_back(SaveState::Failed);
    auto aside = folder_.set_aside();
    if (aside) database_ = Database();  // The copy has the damage too.
    return aside;
}

void Keeper::replace_damaged_file() {
    housekeeper_.reset();
    database_.fold_log_on_close(false);
    if (on_file_ && database_.has_moved()) {
        adopt(salvage(database_));
    } else if (const auto aside = set_file_aside()) {
        const Archive rescued = salvage_file(*aside);
        incident_ = {.kind = Incident::Kind::Damaged,
                     .file = *aside,
                     .backup = folder_.keep_last_backup(*aside),
                     .rescued_games = static_cast<int>(
                         std::ranges::count(rescued.copies, false, &Copy::removed))};
        adopt(rescued);
    } else {
        fall_back(SaveState::Failed);
        return;
    }
    try {
        open_file(kLongWait);
    } catch (const SqlError& error) {
        state_ = error.save_state();
    }
}

void Keeper::commit(const Change& change) {
    Transaction transaction(database_);
    Changed changed = change(database_);
    transaction.commit();
    if (on_file_) {
        if (!housekeeper_) housekeeper_ = std::make_unique<Housekeeper>(folder_);
        housekeeper_->note_commit();
    } else {
        unsaved_.origins.merge(changed.origins);
        unsaved_.scratch.merge(changed.scratch);
        for (auto& [key, value] : changed.settings) unsaved_.settings[key] = std::move(value);
    }
}

}  // namespace madang
