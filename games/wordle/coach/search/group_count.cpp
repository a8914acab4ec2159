#include "games/wordle/coach/search/group_count.hpp"

#include <algorithm>

namespace madang::wordle {
namespace {

// Comparing is quadratic but handles 64 guesses at a time; ticking is linear but handles one.
constexpr std::size_t kMostAnswersToCompare = 96;

// An answer opens a group when its code differs from those of all the answers before it.
Block count_by_comparing(std::span<const Block> codes) {
    Block counts{};
    for (std::size_t answer = 0; answer < codes.size(); ++answer) {
        Block difference;
        difference.fill(1);
        for (const Block& earlier : codes.first(answer)) {
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                const auto bits = static_cast<std::uint8_t>(earlier[lane] ^ codes[answer][lane]);
                difference[lane] = bits < difference[lane] ? bits : difference[lane];
            }
        }
        for (std::size_t lane = 0; lane < kLanes; ++lane) counts[lane] += difference[lane];
    }
    return counts;
}

Block count_by_ticking(std::span<const Block> codes) {
    std::array<Block, Feedback::kCodeCount> seen{};
    for (const Block& answer : codes) {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < kLanes; ++lane) seen[answer[lane]][lane] = 1;
    }
    Block counts{};
    for (const Block& ticks : seen) {
        for (std::size_t lane = 0; lane < kLanes; ++lane) counts[lane] += ticks[lane];
    }
    return counts;
}

}  // namespace

std::vector<std::uint8_t> count_groups(const Node& node) {
    const FeedbackTable& table = *node.table;
    std::vector<Block> legal(table.guess_blocks().size());
    node.demands.test(table.guess_blocks(), legal);

    std::vector<std::uint8_t> counts(legal.size() * kLanes);
    std::vector<Block> codes(node.answers.size());
    vectorised([&] {
        for (std::size_t block = 0; block < legal.size(); ++block) {
            std::ranges::transform(node.answers, codes.begin(),
                                   [&](Column answer) { return table.row(answer)[block]; });
            Block found = codes.size() <= kMostAnswersToCompare ? count_by_comparing(codes)
                                                                : count_by_ticking(codes);
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                found[lane] = plus_if(0, legal[block][lane] != 0, found[lane]);
            }
            std::ranges::copy(found, &counts[block * kLanes]);
        }
    });
    counts.resize(table.guess_count());
    return counts;
}

}  // namespace madang::wordle
