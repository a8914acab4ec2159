#include "games/wordle/scene/adviser.hpp"

#include <algorithm>

namespace madang::wordle {

Adviser::Adviser(Jobs& jobs, SharedBook book, const Game& game)
    : jobs_(jobs),
      book_(std::move(book)),
      knows_answer_(std::ranges::count(book_->answers(), game.answer()) > 0) {
    follow(game);
}

void Adviser::follow(const Game& game) {
    review_job_.cancel();
    review_requested_ = false;
    hint_job_.cancel();
    hint_step_ = HintStep::None;
    hint_.reset();

    position_.hard = game.hard();
    if (words_left_.empty()) words_left_.push_back(words_left(*book_, position_).size());
    for (const Row& row : game.rows().subspan(position_.rows.size())) {
        position_.rows.push_back(row);
        words_left_.push_back(words_left(*book_, position_).size());
    }
}

void Adviser::request_review() {
    if (review_requested_ || position_.rows.empty() || !knows_answer_) return;
    review_requested_ = true;
    review_job_ = jobs_.submit([this, book = book_, position = position_](JobLink& link) {
        auto review = review_game(*book, position, link.stop_token());
        link.post([this, review = std::move(review)] { review_ = review; });
    });
}

void Adviser::next_hint() {
    if (hint_step_ == HintStep::Guess) return;
    hint_step_ = static_cast<HintStep>(static_cast<int>(hint_step_) + 1);
    if (hint_step_ != HintStep::Count) return;
    // The count needs no search, so the later steps are ready by the time they are asked for.
    hint_job_ = jobs_.submit([this, book = book_, position = position_](JobLink& link) {
        const auto hint = find_hint(*book, position, link.stop_token());
        link.post([this, hint] { hint_ = hint; });
    });
}

}  // namespace madang::wordle
