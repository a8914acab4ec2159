#include "games/wordle/coach/search/contenders.hpp"

#include <algorithm>
#include <utility>

#include "games/wordle/coach/search/estimate.hpp"

namespace madang::wordle {
namespace {

constexpr int kLeastUsefulMerit = 2;
// The shortlist is picked by estimate from this many times as many guesses with low floors.
constexpr std::size_t kPoolFactor = 4;

}  // namespace

Contenders::Contenders(const Node& node, const std::stop_token& stop)
    : node_(node), merits_(node, stop) {
    for (const Column answer : node.answers) merits_.add_one(answer);
    best_merit_ = merits_.highest();
}

std::vector<Column> Contenders::under(Cost limit, std::size_t most) const {
    const Cost least_merit = std::max<Cost>(kLeastUsefulMerit, (3 * node_.size()) - limit + 1);
    std::vector<Column> guesses;
    for (int merit = best_merit_; merit >= least_merit; --merit) {
        for (std::size_t column = merits_.find(merit); column < merits_.size();
             column = merits_.find(merit, column + 1)) {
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
