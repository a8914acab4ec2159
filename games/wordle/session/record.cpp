#include "games/wordle/session/record.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "engine/session/ledger.hpp"
#include "games/wordle/session/form.hpp"

namespace madang::wordle {
namespace {

GameFilter daily_games() {
    return {.kind = saved::kKind, .mode = saved::kDaily};
}

void add(Totals& totals, const Tally& tally) {
    totals.played += tally.games;
    if (!tally.setup_value.empty()) totals.hinted += tally.games;
    const bool in_range = tally.score >= 1 && std::cmp_less_equal(tally.score, kMaxTries);
    if (tally.outcome == Outcome::Won && in_range) totals.wins_in[tally.score - 1] += tally.games;
}

}  // namespace

int Totals::won() const {
    return std::accumulate(wins_in.begin(), wins_in.end(), 0);
}

int Totals::win_percent() const {
    return played == 0 ? 0 : static_cast<int>(std::lround(100.0 * won() / played));
}

Record read_record(const Store& store, int today) {
    Record record{.streak = current_streak(store, today),
                  .best_streak = store.best_streak(daily_games())};
    for (const Tally& tally : store.tally({.kind = saved::kKind}, saved::kHinted)) {
        add(tally.mode == saved::kDaily ? record.daily : record.other, tally);
    }
    return record;
}

int current_streak(const Store& store, int today) {
    return store.streak(daily_games(), today);
}

Standing read_standing(const Store& store, int today) {
    Standing standing{
        game_to_resume(store, {.kind = saved::kKind, .mode = saved::kDaily, .day = today}),
        game_to_resume(store, {.kind = saved::kKind})};
    if (standing.unfinished && standing.unfinished->finished()) standing.unfinished.reset();
    return standing;
}

DayOutcomes day_outcomes(const Store& store, std::string_view book_id) {
    DayOutcomes outcomes;
    // Each result overwrites a later one: history is newest first, and daily games come last.
    for (const char* mode : {saved::kCustomDay, saved::kArchive, saved::kDaily}) {
        for (const GameSummary& game : store.history({.kind = saved::kKind, .mode = mode})) {
            if (!game.day || field(game.setup, saved::kBook) != book_id) continue;
            Outcome& shown = outcomes[*game.day];
            if (game.outcome != Outcome::Unfinished) shown = game.outcome;
        }
    }
    return outcomes;
}

}  // namespace madang::wordle
