// The player's latest throws, against any opponent, which the mind reader and "Your habits" go by.
// They are kept apart from the games, so that forgetting them costs no history.
#pragma once

#include <vector>

#include "engine/store/store.hpp"
#include "games/mukjjippa/rules/series.hpp"

namespace madang::mukjjippa {

inline constexpr size_t kRememberedThrows = 1000;

// Oldest first.
std::vector<Round> remembered_rounds(const Store& store);
void remember(Store& store, const Round& round);
void forget_rounds(Store& store);

}  // namespace madang::mukjjippa
