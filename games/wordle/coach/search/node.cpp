#include "games/wordle/coach/search/node.hpp"

#include <algorithm>
#include <numeric>

namespace madang::wordle {
namespace {

// The finaliser of SplitMix64, which spreads each bit over all the others.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
}

std::uint64_t key_of(Word word) {
    std::uint64_t bits = 0;
#pragma GCC unroll 5
    for (std::size_t place = 0; place < kWordLength; ++place) {
        bits = (bits << 8U) | lane_letter(word[place]);
    }
    if (word.size() > kWordLength) bits = (bits << 8U) | lane_letter(word[kWordLength]);
    return scrambled(bits);
}

}  // namespace

Node Node::whole(const FeedbackTable& table, Demands demands, int tries) {
    std::vector<Column> answers(table.answer_count());
    std::iota(answers.begin(), answers.end(), Column{0});
    return {.table = &table, .answers = std::move(answers), .demands = demands, .tries = tries};
}

std::uint64_t Node::key() const {
    std::uint64_t key = scrambled(scrambled(demands.key()) + static_cast<std::uint64_t>(tries));
    for (const Column answer : answers) key += key_of(table->guess(answer));
    return key;
}

Split::Split(const Node& node, Column guess) {
    std::array<std::uint16_t, Feedback::kMostIndexes> group_number{};  // from 1
    for (const Column answer : node.answers) {
        const Feedback feedback = node.table->feedback(guess, answer);
        if (feedback.is_win()) {
            can_win_ = true;
            continue;
        }
        std::uint16_t& number = group_number[feedback.index()];
        if (number == 0) {
            groups_.push_back({.table = node.table,
                               .answers = {},
                               .demands = node.demands.after({node.table->guess(guess), feedback}),
                               .tries = node.tries - 1});
            number = static_cast<std::uint16_t>(groups_.size());
        }
        groups_[number - 1U].answers.push_back(answer);
    }
    std::ranges::sort(groups_, {}, [](const Node& group) {
        return std::pair{group.size(), group.answers.front()};
    });
}

}  // namespace madang::wordle
