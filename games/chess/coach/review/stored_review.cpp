#include "games/chess/coach/review/stored_review.hpp"

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/notation/uci.hpp"

namespace madang::chess {
namespace {

constexpr std::string_view kHeading = "review 1";

std::optional<Evaluation> parse_evaluation(Position position, std::string_view text) {
    const auto score = parse_number<Score>(take_word(text), -kMate, kMate);
    if (!score) return std::nullopt;
    Evaluation evaluation{.score = *score};
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
        const std::optional<Move> move = parse_uci(position, word);
        if (!move || move->is_null()) return std::nullopt;
        evaluation.line.push_back(*move);
        position.play(*move);
    }
    return evaluation;
}

}  // namespace

std::string store_review(const GameTree& game, const Review& review) {
    std::string text = fmt::format("{}\n{}\n", kHeading, review.engine);
    for (const std::optional<Evaluation>& evaluation : review.positions) {
        text += std::to_string(evaluation->score);
        for (const Move move : evaluation->line) text += ' ' + to_uci(move, game.start().variant());
        text += '\n';
    }
    return text;
}

std::optional<Review> load_review(const GameTree& game, std::string_view text) {
    if (!text.ends_with('\n') || take_until(text, '\n') != kHeading) return std::nullopt;
    Review review{.engine = printable(take_until(text, '\n'))};
    for (const NodeId id : reviewed_nodes(game)) {
        if (text.empty()) break;
        review.positions.push_back(
            parse_evaluation(game.node(id).position, take_until(text, '\n')));
        if (!review.positions.back()) return std::nullopt;
    }
    if (!text.empty() || review.positions.empty()) return std::nullopt;
    return review;
}

}  // namespace madang::chess
