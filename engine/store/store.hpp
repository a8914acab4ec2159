// Everything that outlives a launch: games and settings, in one SQLite file. A game does not
// call this to save its moves: its Playthrough does that for it.
//
// A change is committed when its call returns, and no call waits for the disk. Saving never fails
// for the caller: when the file cannot be written the store goes on in memory, says so in
// save_state(), and catches up once it can. Use a store from one thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <typeindex>
#include <utility>
#include <vector>

#include "engine/store/reconcile.hpp"
#include "engine/store/setting.hpp"
#include "engine/store/store_status.hpp"

namespace madang {

class Clock;
class Keeper;

class Store {
public:
    static constexpr int kAll = std::numeric_limits<int>::max();

    // Opens or creates madang.db in `folder`. What went wrong, if anything, is in incident().
    Store(const std::filesystem::path& folder, const Clock& clock);
    // Keeps everything in memory.
    explicit Store(const Clock& clock);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    // Stores any change to `game`, and those of its attachments that it holds. Returns whether it
    // has parted from a copy that went another way meanwhile. Both are then kept.
    bool save(SavedGame& game);
    // Saves it as a new game.
    [[nodiscard]] SavedGame begin(SavedGame game);
    // Changes the game as it is stored at this instant, so that what another window has added is
    // not overwritten. `change` may be run again. False if the game is gone.
    bool revise(const SavedGame& game, const std::function<void(SavedGame&)>& change);
    // Stores this attachment alone.
    void attach(SavedGame& game, const std::string& name, std::string value);
    // Makes it the latest on this device, and changes nothing.
    void take_up(GameId id);
    // The removal is remembered, so that no import brings the game back as it was.
    void remove(GameId id);

    // Empty if there is no such game or it cannot be read.
    [[nodiscard]] std::optional<SavedGame> load(GameId id) const;
    // Of the copies of a game, the one whose result came first, or else the furthest.
    [[nodiscard]] std::optional<SavedGame> of_origin(GameId origin) const;
    // The readable game that was played or taken up last.
    [[nodiscard]] std::optional<SavedGame> latest(const GameFilter& filter) const;
    [[nodiscard]] std::optional<SavedGame> first_finished(const GameFilter& filter) const;
    // Newest first. Like count(), it leaves out games that were set up but never played.
    [[nodiscard]] std::vector<GameSummary> history(const GameFilter& filter, int limit = kAll,
                                                   int offset = 0) const;
    [[nodiscard]] int count(const GameFilter& filter) const;
    // The place of the last write. It is this device's own, and never goes back.
    [[nodiscard]] std::int64_t sequence() const;
    // The games of a kind, or of every kind, that were last written after that place, in order.
    [[nodiscard]] std::vector<GameWrite> changes(std::string_view kind, std::int64_t after,
                                                 int limit = kAll,
                                                 std::string_view attachment = {}) const;
    // Finished games only, and of each origin the first; split also by the set-up's `setup_key`, if
    // one is given. In the mode `once_a_day`, also with a colon and more, a day counts once.
    [[nodiscard]] std::vector<Tally> tally(const GameFilter& filter,
                                           std::string_view setup_key = {},
                                           std::string_view once_a_day = {}) const;

    // Reading a setting costs no query.
    [[nodiscard]] std::optional<std::string> setting(const Setting& setting) const;
    void set_setting(const Setting& setting, const std::string& value);
    [[nodiscard]] bool flag(const Setting& setting, bool fallback = false) const;
    void set_flag(const Setting& setting, bool on);

    // This device's drafts, caches and inboxes, which no export or backup holds. Empty is absent.
    [[nodiscard]] std::string scratch(std::string_view key) const;
    void set_scratch(const std::string& key, std::string_view value);
    // The same for many, in one commit.
    void set_scratch(const Fields& values);
    [[nodiscard]] std::vector<std::string> scratch_keys(std::string_view prefix,
                                                        int limit = kAll) const;

    // What is worked out from this store and kept in memory with it: one of each type.
    template <class Cache>
    [[nodiscard]] Cache& cache() const {
        std::shared_ptr<void>& slot = caches_[typeid(Cache)];
        if (!slot) slot = std::make_shared<Cache>();
        return *static_cast<Cache*>(slot.get());
    }

    [[nodiscard]] SaveState save_state() const;
    // Whether moves or notes would be lost if the program ended now.
    [[nodiscard]] bool has_unsaved_play() const;
    // Tries again to write what is only in memory, as every change does by itself.
    void retry_saving();
    // What the player has yet to be told about the file.
    [[nodiscard]] const std::optional<Incident>& incident() const;
    void dismiss_incident();
    // The same for a game that was to be resumed, and that its rules refused. Each is told once.
    void note_unreadable(GameId id) { unreadable_untold_ |= unreadable_.insert(id).second; }
    [[nodiscard]] bool take_unreadable() { return std::exchange(unreadable_untold_, false); }

    // For a job to transfer with: a store on the same file, or on a copy of what is in memory.
    [[nodiscard]] std::unique_ptr<Store> twin() const;
    // Takes up the settings that a twin has imported.
    void read_new_settings();

    // Empty for a store in memory.
    [[nodiscard]] const std::filesystem::path& folder() const;

private:
    friend class Export;
    friend class Import;

    Store(const Clock& clock, std::unique_ptr<Keeper> keeper);
    [[nodiscard]] std::int64_t now() const;
    [[nodiscard]] Writer next_write() { return {writer_.id, ++writer_.writes}; }

    const Clock* clock_;
    std::unique_ptr<Keeper> keeper_;
    Writer writer_;
    Fields settings_;
    mutable std::map<std::type_index, std::shared_ptr<void>> caches_;
    std::set<GameId> unreadable_;
    bool unreadable_untold_ = false;
};

}  // namespace madang
