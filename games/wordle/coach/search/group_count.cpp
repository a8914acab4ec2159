#include "games/wordle/coach/search/group_count.hpp"

#include <algorithm>

namespace madang::wordle {
namespace {

// Comparing is quadratic but handles 64 guesses at a time; ticking is linear but handles one.
constexpr std::size_t kMostAnswersToCompare = 96;

// 1 in the lanes where `codes` differs from all of `earlier`, and 0 in the others.
Block differs_from_all(const Block& codes, std::span<const Block> earlier) {
    // Several at a time keeps the running minimum in a register. Comparing one twice is harmless.
    constexpr std::size_t kStride = 4;
    Block least;
    least.fill(1);
    for (std::size_t start = 0; start < earlier.size(); start += kStride) {
#pragma omp simd
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            std::uint8_t difference = least[lane];
#pragma GCC unroll 4
            for (std::size_t step = 0; step < kStride; ++step) {
                const Block& other = earlier[lesser(start + step, earlier.size() - 1)];
                difference = lesser<std::uint8_t>(difference, other[lane] ^ codes[lane]);
            }
            least[lane] = difference;
        }
    }
    return least;
}

void add(Block& sums, const Block& terms) {
#pragma omp simd
    for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += terms[lane];
}

// An answer opens a group when its code differs from those of all the answers before it.
Block count_by_comparing(std::span<const Block> codes) {
    Block counts{};
    for (std::size_t answer = 0; answer < codes.size(); ++answer) {
        add(counts, differs_from_all(codes[answer], codes.first(answer)));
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
    for (const Block& ticks : seen) add(counts, ticks);
    return counts;
}

}  // namespace

std::vector<std::uint8_t> count_groups(const Node& node, const std::stop_token& stop) {
    const FeedbackTable& table = *node.table;
    std::vector<Block> legal(table.guess_blocks().size());
    node.demands.test(table.guess_blocks(), legal);

    std::vector<std::uint8_t> counts(legal.size() * kLanes);
    std::vector<Block> codes(node.answers.size());
    vectorised([&] {
        for (std::size_t block = 0; block < legal.size() && !stop.stop_requested(); ++block) {
            std::ranges::transform(node.answers, codes.begin(),
                                   [&](Column answer) { return table.codes(block, answer); });
            Block found = codes.size() <= kMostAnswersToCompare ? count_by_comparing(codes)
                                                                : count_by_ticking(codes);
#pragma omp simd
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
