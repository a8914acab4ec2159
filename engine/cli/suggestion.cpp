#include "engine/cli/suggestion.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "engine/core/unicode.hpp"

namespace madang {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string_view> closest_match(std::string_view typed,
                                              std::span<const std::string_view> known) {
    const std::string lower = ascii_lower(typed);
    std::optional<std::string_view> best;
    std::size_t best_distance = std::min<std::size_t>(lower.size() / 2, 3) + 1;
    for (const std::string_view word : known) {
        const bool abbreviates = lower.size() >= 3 && word.starts_with(lower);
        const std::size_t distance = abbreviates ? 1 : edit_distance(lower, word);
        if (distance < best_distance) {
            best = word;
            best_distance = distance;
        }
    }
    return best;
}

}  // namespace madang
