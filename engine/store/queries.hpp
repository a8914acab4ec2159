// The questions that menus, statistics and the history ask. store.hpp says what each one means.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/store/saved_game.hpp"
#include "engine/store/sqlite.hpp"

namespace madang::queries {

[[nodiscard]] std::optional<SavedGame> latest(const Database& database, const GameFilter& filter);
[[nodiscard]] std::optional<SavedGame> first_finished(const Database& database,
                                                      const GameFilter& filter);
[[nodiscard]] std::vector<GameSummary> history(const Database& database, const GameFilter& filter,
                                               int limit, int offset);
[[nodiscard]] int count(const Database& database, const GameFilter& filter);
[[nodiscard]] std::vector<Tally> tally(const Database& database, const GameFilter& filter,
                                       std::string_view setup_key);
[[nodiscard]] int streak(const Database& database, const GameFilter& filter, int today);
[[nodiscard]] int best_streak(const Database& database, const GameFilter& filter);
[[nodiscard]] int days_finished(const Database& database, const GameFilter& filter, int last_day);

}  // namespace madang::queries
