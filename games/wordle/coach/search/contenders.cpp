#include "games/wordle/coach/search/contenders.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "games/wordle/coach/search/estimate.hpp"
#include "games/wordle/coach/search/group_count.hpp"

namespace madang::wordle {
namespace {

constexpr int kLeastUsefulMerit = 2;
// The shortlist is picked by estimate from this many times as many guesses with low floors.
constexpr std::size_t kPoolFactor = 4;

// As std::find, but memchr is vectorised.
std::size_t find_from(std::span<const std::uint8_t> bytes, std::size_t start, int value) {
    const auto* found = static_cast<const std::uint8_t*>(
        std::memchr(bytes.data() + start, value, bytes.size() - start));
    return found == nullptr ? bytes.size() : static_cast<std::size_t>(found - bytes.data());
}

}  // namespace

Contenders::Contenders(const Node& node, const std::stop_token& stop)
    : node_(node), merits_(count_groups(node, stop)) {
    for (const Column answer : node.answers) ++merits_[answer];
    vectorised([&] {
        std::uint8_t best = 0;
        const std::span<const std::uint8_t> merits = merits_;
#pragma omp simd reduction(max : best)
        for (std::size_t i = 0; i < merits.size(); ++i) best = merits[i] > best ? merits[i] : best;
        best_merit_ = best;
    });
}

std::vector<Column> Contenders::under(Cost limit, std::size_t most) const {
    const Cost least_merit = std::max<Cost>(kLeastUsefulMerit, (3 * node_.size()) - limit + 1);
    std::vector<Column> guesses;
    for (int merit = best_merit_; merit >= least_merit; --merit) {
        for (std::size_t column = find_from(merits_, 0, merit); column < merits_.size();
             column = find_from(merits_, column + 1, merit)) {
            guesses.push_back(static_cast<Column>(column));
            if (guesses.size() == most) return guesses;
        }
    }
    return guesses;
}

std::vector<Column> Contenders::shortlist(std::size_t width) const {
    width = std::min(width, merits_.size());
    std::vector<std::pair<double, Column>> ranked;
    for (const Column guess : under(kNoLimit, kPoolFactor * (width + 1))) {
        ranked.emplace_back(estimated_guesses(group_sizes(node_, guess)), guess);
    }
    std::ranges::sort(ranked);

    std::vector<Column> guesses(std::min(width, ranked.size()));
    for (std::size_t place = 0; place < guesses.size(); ++place) {
        guesses[place] = ranked[place].second;
    }
    return guesses;
}

}  // namespace madang::wordle
