#include "games/wordle/coach/search/group_count.hpp"

#include <algorithm>
#include <cstring>

namespace madang::wordle {
namespace {

// Comparing is quadratic but handles 64 guesses at a time; ticking is linear but handles one.
constexpr std::size_t kMostAnswersToCompare = 96;

// 1 in the lanes where `codes` differs from all of `earlier`, and 0 in the others.
template <std::size_t Length>
Block differs_from_all(const Codes<Length>& codes, std::span<const Codes<Length>> earlier) {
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
                const Codes<Length>& other = earlier[lesser(start + step, earlier.size() - 1)];
                std::uint8_t bits = other[0][lane] ^ codes[0][lane];
                if constexpr (Length > kWordLength) bits |= other[1][lane] ^ codes[1][lane];
                difference = lesser(difference, bits);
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

void add_with_carry(Block& sums, const Block& terms, Block& carries) {
#pragma omp simd
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        sums[lane] += terms[lane];
        carries[lane] = plus_if(carries[lane], sums[lane] < terms[lane]);
    }
}

// An answer opens a group when its code differs from those of all the answers before it.
template <std::size_t Length>
Block count_by_comparing(std::span<const Codes<Length>> codes) {
    Block counts{};
    for (std::size_t answer = 0; answer < codes.size(); ++answer) {
        add(counts, differs_from_all<Length>(codes[answer], codes.first(answer)));
    }
    return counts;
}

template <std::size_t Length>
Block count_by_ticking(std::span<const Codes<Length>> codes, Block& carries) {
    // A page for each mark of the sixth cell. One page's count fits a byte.
    constexpr bool kHasSixth = Length > kWordLength;
    std::array<std::array<Block, Feedback::kCodeCount>, kHasSixth ? 3 : 1> seen{};
    for (const Codes<Length>& answer : codes) {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            seen[kHasSixth ? answer.back()[lane] : 0][answer[0][lane]][lane] = 1;
        }
    }
    Block counts{};
    for (const auto& page : seen) {
        Block on_page{};
        for (const Block& ticks : page) add(on_page, ticks);
        add_with_carry(counts, on_page, carries);
    }
    return counts;
}

void store_legal(const Block& counts, const Block& legal, std::uint8_t* out) {
    Block kept;
#pragma omp simd
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        kept[lane] = plus_if(0, legal[lane] != 0, counts[lane]);
    }
    std::memcpy(out, kept.data(), kLanes);
}

}  // namespace

GroupCounts::GroupCounts(const Node& node, const std::stop_token& stop) {
    with_length(node.table->length(), [&](auto length) { count<length>(node, stop); });
}

template <std::size_t Length>
void GroupCounts::count(const Node& node, const std::stop_token& stop) {
    const FeedbackTable& table = *node.table;
    std::vector<Block> legal(table.guess_blocks().size());
    node.demands.test(table.guess_blocks(), legal);

    const bool needs_high = Length > kWordLength && node.size() + 1 >= kHighUnit;
    low_.resize(legal.size() * kLanes);
    if (needs_high) high_.resize(low_.size());
    std::vector<Codes<Length>> codes(node.answers.size());
    vectorised([&] {
        for (std::size_t block = 0; block < legal.size() && !stop.stop_requested(); ++block) {
            std::ranges::transform(node.answers, codes.begin(), [&](Column answer) {
                return table.codes<Length>(block, answer);
            });
            Block carries{};
            const Block found = codes.size() <= kMostAnswersToCompare
                                    ? count_by_comparing<Length>(codes)
                                    : count_by_ticking<Length>(codes, carries);
            store_legal(found, legal[block], &low_[block * kLanes]);
            if (needs_high) store_legal(carries, legal[block], &high_[block * kLanes]);
        }
    });
    low_.resize(table.guess_count());
}

int GroupCounts::highest() const {
    int highest = 0;
    if (!high_.empty()) {
        for (std::size_t i = 0; i < size(); ++i) highest = std::max(highest, (*this)[i]);
        return highest;
    }
    vectorised([&] {
        std::uint8_t best = 0;
        const std::span<const std::uint8_t> counts = low_;
#pragma omp simd reduction(max : best)
        for (std::size_t i = 0; i < counts.size(); ++i) best = counts[i] > best ? counts[i] : best;
        highest = best;
    });
    return highest;
}

std::size_t GroupCounts::find(int count, std::size_t start) const {
    // Unlike std::find, memchr is vectorised.
    while (const void* found =
               std::memchr(low_.data() + start, count % kHighUnit, size() - start)) {
        start = static_cast<std::size_t>(static_cast<const std::uint8_t*>(found) - low_.data());
        if ((*this)[start] == count) return start;
        ++start;
    }
    return size();
}

}  // namespace madang::wordle
