// A Game (rules/game.hpp) is an answer and its rows, and a Round (form.hpp) adds what it is played
// as. A Session is the round in hand, saved as it goes. dealer.hpp says which comes next.
#pragma once

#include <functional>
#include <memory>

#include "games/common/challenge/exchange.hpp"
#include "games/wordle/rules/draft.hpp"
#include "games/wordle/session/form.hpp"

namespace madang::wordle {

using SharedBook = std::shared_ptr<const WordBook>;

class Session {
public:
    // Restores the draft that was left in this round.
    Session(Playthrough<Form> round, SharedBook book);

    // A guess that is played empties the draft.
    tl::expected<Row, Refusal> guess(std::string_view text);
    tl::expected<Row, Refusal> submit() { return guess(draft_.text()); }

    // Applies `edit` to the draft, keeps the result for the next visit, and returns what `edit`
    // does: session.edit_draft([](Draft& draft) { return draft.erase(); }).
    template <typename Edit>
    auto edit_draft(const Edit& edit) {
        auto result = edit(draft_);
        keep_draft();
        return result;
    }
    void clear_draft();

    // A day's word cannot be given up. Giving up counts as a loss.
    [[nodiscard]] bool can_give_up() const { return !day() && !game().over(); }
    void give_up();

    void take_up() { playthrough_.take_up(); }
    void note_challenge(const Challenge& challenge, bool as_guest);
    void switch_hard() { playthrough_.amend(std::mem_fn(&Round::switch_hard)); }

    // Help is a hint, or asking what the coach makes of the rows before the game is over. In
    // practice it speaks unasked, which is no help.
    void take_hint();
    void consult_coach();
    // Where results are compared, the coach is silent until it is consulted.
    [[nodiscard]] bool coach_speaks() const { return is_practice() || helped() || game().over(); }
    [[nodiscard]] bool helped() const { return game().helped(); }
    // For each hint taken, the game as it then stood.
    [[nodiscard]] std::vector<Game> hints() const;

    [[nodiscard]] const Round& game() const { return playthrough_.game(); }
    [[nodiscard]] const SharedBook& book() const { return book_; }
    [[nodiscard]] BookId book_id() const { return book_id_of(game()); }
    [[nodiscard]] WordShape shape() const { return game().answer().shape(); }
    [[nodiscard]] const Draft& draft() const { return draft_; }
    // Nothing for practice.
    [[nodiscard]] std::optional<int> day() const { return game().day; }
    [[nodiscard]] bool counts_for_streak() const { return mode() == saved::kDaily; }
    [[nodiscard]] bool from_archive() const { return mode() == saved::kArchive; }
    [[nodiscard]] bool custom() const { return game().custom(); }
    [[nodiscard]] bool from_friend() const { return mode() == saved::kChallenge; }
    [[nodiscard]] bool is_practice() const { return !day() && !from_friend(); }
    [[nodiscard]] std::optional<Challenge> rival() const {
        return challenge_answered_by(playthrough_.saved());
    }
    // Once it is over: what a challenge or a reply is made from.
    [[nodiscard]] std::optional<Contest> contest() const;

private:
    [[nodiscard]] std::string_view mode() const { return saved::plain_mode(game().mode); }
    void keep_draft();
    void note_miss();

    Playthrough<Form> playthrough_;
    SharedBook book_;
    Draft draft_;
};

}  // namespace madang::wordle
