// Whole games and settings, into and out of the tables. The caller holds the transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/store/json.hpp"
#include "engine/store/saved_game.hpp"
#include "engine/store/sqlite.hpp"

namespace madang {

[[nodiscard]] std::optional<Outcome> outcome_from(int stored);
// Empty if the game is absent or unreadable.
[[nodiscard]] std::optional<SavedGame> read_game(const Database& database, GameId id);
[[nodiscard]] Fields read_settings(const Database& database);
// Every readable game, oldest first. Returns how many were not; throws TransferError if cancelled.
int visit_games(const Database& database, const GameVisitor& take, const Progress& progress = {});
// All of those, and the settings.
[[nodiscard]] Archive read_archive(const Database& database);
// As much of the same as a damaged file still gives up.
[[nodiscard]] Archive salvage(const Database& database);

// Writes `game` as the latest, and fills in its id and times.
void save_game(Database& database, SavedGame& game, std::int64_t now);
// False if there is no such game. With `now`, it becomes the latest.
bool revise_game(Database& database, GameId id, const std::function<void(SavedGame&)>& change,
                 std::optional<std::int64_t> now);
void write_attachment(Database& database, GameId id, std::string_view name, std::string_view value);
void write_setting(Database& database, std::string_view key, std::string_view value);
void delete_game(Database& database, GameId id);

// Of two versions of a game the finished one is kept, or else the later; if they finished
// differently, both are. Settings are only added. Merging twice is the same as merging once.
MergeReport merge(Database& database, const Archive& archive);
void merge_game(Database& database, SavedGame game, MergeReport& report);
// Merges the games that `to` lacks, or has only from earlier.
void carry_over(const Database& from, Database& to);

}  // namespace madang
