// Remembers what the search has learnt of each node. It starts small, grows to a fixed bound, and
// lets a new entry push out an old one, which is then merely worked out again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/wordle/coach/search/cost.hpp"
#include "games/wordle/rules/word.hpp"

namespace madang::wordle {

// What is known of a node: its best guess and cost, or only a floor under that cost.
struct Choice {
    Cost cost = 0;
    std::optional<Word> guess;  // without one, `cost` is a lower bound
};

class ChoiceCache {
public:
    [[nodiscard]] std::optional<Choice> find(std::uint64_t key) const;
    void store(std::uint64_t key, const Choice& choice);

private:
    struct Entry {
        std::uint64_t key = 0;
        Choice choice;
    };

    static constexpr std::size_t kFirstSlots = 1U << 8U;
    static constexpr std::size_t kMostSlots = 1U << 18U;

    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const { return key & (slots_.size() - 1); }
    void grow();

    std::vector<Entry> slots_{kFirstSlots};
    std::size_t stores_ = 0;
};

}  // namespace madang::wordle
