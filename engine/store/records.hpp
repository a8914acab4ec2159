// Whole games and settings, into and out of the tables. The caller holds the transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/store/reconcile.hpp"
#include "engine/store/sqlite.hpp"

namespace madang {

// Games and settings on their way from one database to another.
struct Archive {
    std::vector<Copy> copies{};
    Fields settings{};
};

// These also read a file that has not been migrated. What is unreadable counts as absent.
[[nodiscard]] std::optional<Outcome> outcome_from(int stored);
[[nodiscard]] std::optional<Copy> read_copy(const Database& database, GameId id);
[[nodiscard]] std::vector<Copy> read_copies(const Database& database, GameId origin);
[[nodiscard]] std::optional<SavedGame> read_game(const Database& database, GameId id);
[[nodiscard]] Fields read_settings(const Database& database);

[[nodiscard]] std::int64_t read_sequence(const Database& database);
[[nodiscard]] std::string read_scratch(const Database& database, std::string_view key);

// As much as a damaged file still gives up.
[[nodiscard]] Archive salvage(const Database& database);

enum class Merged : std::uint8_t { AlreadyHere, Updated, Added };

// Reconciles a copy from elsewhere with those that are here.
Merged merge_copy(Database& database, Copy copy);
// Settings are only added.
void merge(Database& database, const Archive& archive);

// Each makes a change on this device, and reconciles the result likewise.
// Fills in what the store keeps of `game`. Returns whether it has parted from another copy.
bool save_game(Database& database, SavedGame& game, Writer writer, std::int64_t now);
// Of the stored copy that `game` has become meanwhile.
[[nodiscard]] std::optional<SavedGame> read_descendant(const Database& database,
                                                       const SavedGame& game);
void remove_game(Database& database, SavedGame game, Writer writer);
void mark_opened(Database& database, GameId id, std::int64_t now);

void write_setting(Database& database, std::string_view key, std::string_view value);
void write_scratch(Database& database, std::string_view key, std::string_view value);

}  // namespace madang
