#include "games/wordle/coach/search/narrowing.hpp"

#include <string_view>

namespace madang::wordle {
namespace {

constexpr std::size_t kLeastShrinkage = 4;
constexpr std::size_t kMostCells = 1'000'000;
// A smaller node has little search below it to repay the new table.
constexpr Cost kLeastAnswers = 12;

}  // namespace

std::optional<FeedbackTable> narrowed_table(const Node& node) {
    if (!node.demands.any() || node.size() < kLeastAnswers) return std::nullopt;
    const FeedbackTable& table = *node.table;
    std::vector<Block> legal(table.guess_blocks().size());
    node.demands.test(table.guess_blocks(), legal);

    std::size_t legal_count = 0;
    for (const Block& block : legal) {
        for (const std::uint8_t lane : block) legal_count += lane;
    }
    if (legal_count * kLeastShrinkage > table.guess_count()) return std::nullopt;
    if (legal_count * node.answers.size() > kMostCells) return std::nullopt;

    std::vector<Word> answers;
    for (const Column answer : node.answers) {
        answers.push_back(table.guess(answer));
        legal[answer / kLanes][answer % kLanes] = 0;
    }
    std::vector<Word> probes;
    probes.reserve(legal_count);
    // Few are legal, and a string is searched with vector code.
    const auto* lanes = reinterpret_cast<const char*>(legal.data());
    const std::string_view flags(lanes, table.guess_count());
    for (std::size_t at = flags.find(1); at != std::string_view::npos; at = flags.find(1, at + 1)) {
        probes.push_back(table.guess(static_cast<Column>(at)));
    }
    return FeedbackTable(answers, probes);
}

}  // namespace madang::wordle
