#include "games/wordle/coach/search/choice_cache.hpp"

#include <utility>

namespace madang::wordle {

std::optional<Choice> ChoiceCache::find(std::uint64_t key) const {
    const Entry& entry = slots_[slot_of(key)];
    if (entry.key != key) return std::nullopt;
    return entry.choice;
}

void ChoiceCache::store(std::uint64_t key, const Choice& choice) {
    constexpr std::size_t kSlotsPerStore = 4;
    if (++stores_ * kSlotsPerStore > slots_.size() && slots_.size() < kMostSlots) grow();
    slots_[slot_of(key)] = {.key = key, .choice = choice};
}

void ChoiceCache::grow() {
    const std::vector<Entry> old = std::exchange(slots_, std::vector<Entry>(2 * slots_.size()));
    for (const Entry& entry : old) {
        if (entry.key != 0) slots_[slot_of(entry.key)] = entry;
    }
}

}  // namespace madang::wordle
