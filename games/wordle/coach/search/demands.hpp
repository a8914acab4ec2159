// What hard mode asks of the next guess, in a form that can test a whole block of guesses and can
// key the cache. Outside hard mode nothing is ever demanded.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "games/wordle/coach/search/lanes.hpp"
#include "games/wordle/rules/feedback.hpp"

namespace madang::wordle {

class Demands {
public:
    explicit Demands(bool hard) : hard_(hard) {}

    // `row` met these demands, so it alone decides the next ones.
    [[nodiscard]] Demands after(const Row& row) const;

    [[nodiscard]] bool any() const { return letters_.front() != 0; }
    [[nodiscard]] bool met_by(Word guess) const;
    // Sets a lane of `met` to 1 where that guess meets the demands, and to 0 elsewhere.
    void test(std::span<const WordBlock> guesses, std::span<Block> met) const;

    // The same for equal demands, whichever guesses led to them.
    [[nodiscard]] std::uint64_t key() const;

private:
    using Letters = std::array<char, kMaxWordLength>;

    Letters greens_{};   // by place; 0 where any letter will do
    Letters letters_{};  // green and yellow alike, in falling order, then zeros
    std::uint8_t length_ = kWordLength;
    bool hard_;
};

}  // namespace madang::wordle
