// Everything that outlives a launch: games and settings, in one SQLite file.
//
//     SavedGame game = store.begin({.kind = "wordle", .mode = "daily", .day = 252,
//                                   .setup = {{"answer", "spill"}}});
//     store.append(game, "spill");
//     store.finish(game, Outcome::Won, 1);
//     store.latest({.kind = "wordle", .mode = "daily", .day = 252});  // on the next launch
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
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "engine/store/saved_game.hpp"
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
    Store(Store&&) = delete;
    Store& operator=(Store&&) = delete;
    ~Store();

    // Stores any change made to `game`, and makes it the latest. If another window has taken the
    // same game elsewhere meanwhile, both are kept, and `game` gets a new id.
    void save(SavedGame& game);
    // Each of these is a change and a save().
    [[nodiscard]] SavedGame begin(SavedGame game);
    void append(SavedGame& game, std::string move);
    void take_back(SavedGame& game, std::size_t moves = 1);  // also undoes finish()
    void finish(SavedGame& game, Outcome outcome, int score = 0);
    // Stores this attachment alone, so the game keeps its place in the history.
    void attach(SavedGame& game, const std::string& name, std::string value);
    void remove(GameId id);

    // Empty if there is no such game or it cannot be read.
    [[nodiscard]] std::optional<SavedGame> load(GameId id) const;
    // The readable game that was saved last.
    [[nodiscard]] std::optional<SavedGame> latest(const GameFilter& filter) const;
    // Newest first. Like count(), it leaves out games that were set up but never played.
    [[nodiscard]] std::vector<GameSummary> history(const GameFilter& filter, int limit = kAll,
                                                   int offset = 0) const;
    [[nodiscard]] int count(const GameFilter& filter) const;
    // Finished games only; split also by the set-up's `setup_key`, if one is given.
    [[nodiscard]] std::vector<Tally> tally(const GameFilter& filter,
                                           std::string_view setup_key = {}) const;
    // Days won in a row, of the filter's kind and mode. A day still to play breaks nothing.
    [[nodiscard]] int streak(const GameFilter& filter, int today) const;
    [[nodiscard]] int best_streak(const GameFilter& filter) const;

    // Reading a setting costs no query. A game's keys start with its name: "wordle.strict".
    [[nodiscard]] std::optional<std::string> setting(std::string_view key) const;
    void set_setting(const std::string& key, const std::string& value);
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    void set_flag(const std::string& key, bool on);

    [[nodiscard]] SaveState save_state() const;
    // Tries again to write what is only in memory, as every change does by itself.
    void retry_saving();
    // What the player has yet to be told about the file.
    [[nodiscard]] const std::optional<Incident>& incident() const;
    void dismiss_incident();

    [[nodiscard]] tl::expected<Exported, TransferError> export_json() const;
    // Merges all of an export, or none of it.
    tl::expected<MergeReport, TransferError> import_json(std::string_view json);
    // The same for a backup, or another madang.db.
    tl::expected<MergeReport, TransferError> import_backup(const std::filesystem::path& file);

    // Empty for a store in memory.
    [[nodiscard]] const std::filesystem::path& folder() const;

private:
    const Clock* clock_;
    std::unique_ptr<Keeper> keeper_;
    Fields settings_;
};

}  // namespace madang
