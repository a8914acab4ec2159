// The round in hand, with the book that it is played from. dealer.hpp says which comes next.
#pragma once

#include <memory>

#include "engine/session/playthrough.hpp"
#include "games/wordle/session/form.hpp"

namespace madang::wordle {

using SharedBook = std::shared_ptr<const WordBook>;

class Session {
public:
    Session(Playthrough<Form> round, SharedBook book)
        : round_(std::move(round)), book_(std::move(book)) {}

    tl::expected<Row, Refusal> play(std::string_view text) { return round_.play(text, *book_); }
    void take_up() { round_.take_up(); }
    void switch_hard() {
        round_.amend([](Round& round) { round.game.switch_hard(); });
    }
    void mark_hinted() {
        if (!hinted()) round_.amend([](Round& round) { round.hinted = true; });
    }

    [[nodiscard]] const Game& game() const { return round_.game().game; }
    [[nodiscard]] const SharedBook& book() const { return book_; }
    // Nothing for practice.
    [[nodiscard]] std::optional<int> day() const { return round_.game().day; }
    [[nodiscard]] bool counts_for_streak() const { return round_.game().mode == saved::kDaily; }
    [[nodiscard]] bool from_archive() const { return round_.game().mode == saved::kArchive; }
    [[nodiscard]] bool custom() const { return round_.game().book.contains(saved::kBook); }
    [[nodiscard]] bool hinted() const { return round_.game().hinted; }

private:
    Playthrough<Form> round_;
    SharedBook book_;
};

}  // namespace madang::wordle
