#include "games/mukjjippa/session/statistics.hpp"

#include "games/common/figures/daily.hpp"
#include "games/mukjjippa/session/form.hpp"

namespace madang::mukjjippa {

void WinLoss::add(Outcome outcome, int games) {
    if (outcome == Outcome::Won) won += games;
    if (outcome == Outcome::Lost) lost += games;
}

void Statistics::add(std::string_view mode, Outcome outcome, int games) {
    all.add(outcome, games);
    if (const auto level = parse_level(mode)) {
        by_level.at(static_cast<size_t>(*level)).add(outcome, games);
    } else {
        (mode == kLiveMode ? live : scripted).add(outcome, games);
    }
}

Statistics read_statistics(const Store& store) {
    Statistics stats;
    for (const Tally& tally : tally_results(store, {.kind = kKind})) {
        stats.add(tally.mode, tally.outcome, tally.games);
    }
    return stats;
}

std::optional<Transcript> series_under_way(const Store& store) {
    const auto game = store.latest({.kind = kKind});
    return game && !game->moves.empty() && !game->finished() ? Form::read(*game) : std::nullopt;
}

WinLoss read_timed_statistics(const Store& store) {
    WinLoss stats;
    for (const Tally& tally : tally_results(store, {.kind = kKind}, kTimedKey)) {
        if (tally.setup_value == "1") stats.add(tally.outcome, tally.games);
    }
    return stats;
}

}  // namespace madang::mukjjippa
