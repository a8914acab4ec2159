// Keeps a working database under the store, whatever happens to the file.
//
// Normally that database is the file. When the file cannot be written, it is a copy in memory, and
// the keeper remembers what has changed; every later change tries to put all of that back in the
// file. A damaged file is set aside, and what can be read of it starts a new one.
#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <set>

#include "engine/platform/reserved_file.hpp"
#include "engine/store/data_folder.hpp"
#include "engine/store/housekeeper.hpp"
#include "engine/store/records.hpp"
#include "engine/store/sqlite.hpp"

namespace madang {

class Keeper {
public:
    struct Changed {
        std::set<GameId> origins{};
        Fields settings{};
        std::set<std::string> scratch{};

        [[nodiscard]] bool empty() const {
            return origins.empty() && settings.empty() && scratch.empty();
        }
    };
    // Either may be run again after a failure.
    using Change = std::function<Changed(Database&)>;
    using Reading = std::function<void(const Database&)>;

    // With an empty path, everything stays in memory.
    explicit Keeper(const std::filesystem::path& folder);
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper();

    // Another on the same file, or on a copy of what is only in memory.
    [[nodiscard]] std::unique_ptr<Keeper> twin() const;
    // The one for the device's settings, which is this one until several players share them.
    [[nodiscard]] Keeper& of_device();

    // In one transaction, to the file or else to memory.
    void write(const Change& change);
    // In one transaction, to the file or not at all.
    [[nodiscard]] SaveState write_to_file(const Change& change);
    // False if the database could not be read.
    bool read(const Reading& reading);
    // The query's answer, or else an empty one.
    template <class Query, class... Arguments>
    auto ask(const Query& query, const Arguments&... arguments) {
        decltype(query(database_, arguments...)) answer{};
        read([&](const Database& database) { answer = query(database, arguments...); });
        return answer;
    }
    void retry();

    [[nodiscard]] const Changed& unsaved() const { return unsaved_; }
    [[nodiscard]] SaveState state() const { return state_; }
    [[nodiscard]] const std::optional<Incident>& incident() const { return incident_; }
    void dismiss_incident() { incident_.reset(); }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }

private:
    // Makes the file the working database, if it can take all that is unsaved.
    void connect(std::chrono::milliseconds patience);
    void open_file(std::chrono::milliseconds patience);
    void catch_up(Database& file) const;
    void check_file();
    void look_for_loss();
    // Leaves the file for a database in memory that holds `archive`, all of it unsaved.
    void adopt(const Archive& archive);
    void fall_back(SaveState state);
    std::optional<std::filesystem::path> set_file_aside();
    void replace_damaged_file();
    void commit(const Change& change);

    DataFolder folder_;
    std::list<ReservedFile> reserved_;
    Database database_;
    bool on_file_ = false;
    SaveState state_ = SaveState::Saved;
    Changed unsaved_;
    std::int64_t left_file_at_ = 0;  // a place in the sequence of writes
    std::optional<Incident> incident_;
    std::unique_ptr<Housekeeper> housekeeper_;  // started by the first commit
    std::unique_ptr<Keeper> device_;
};

}  // namespace madang
