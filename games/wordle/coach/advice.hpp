// The best guess that a budget can find: ever wider searches, the last of which is the proof.
// The budget counts work, not time, so the same game gets the same advice on every machine.
#pragma once

#include <optional>
#include <stop_token>

#include "games/wordle/coach/puzzle.hpp"
#include "games/wordle/coach/search/cost.hpp"
#include "games/wordle/coach/search/search.hpp"

namespace madang::wordle {

struct Advice {
    Word guess;
    Cost cost;
    Cost rival_cost;  // never less than `cost`; 0 when there is no rival
    bool proven;
};

// `rival` is a legal guess to be weighed as carefully as the advice. It wins a tie.
// Nothing if it was stopped.
std::optional<Advice> advise(const Puzzle& puzzle, std::optional<Word> rival, Work budget,
                             const std::stop_token& stop);

// Nothing if the budget is too small for a search, where advise() would estimate. The rival is
// only weighed, and may cost less than an unproven guess.
std::optional<Advice> advise_by_search(const Puzzle& puzzle, std::optional<Word> rival, Work budget,
                                       const std::stop_token& stop);

}  // namespace madang::wordle
