#include "games/baseball/session/statistics.hpp"

#include "games/baseball/rules/secret.hpp"
#include "games/baseball/session/form.hpp"
#include "games/common/challenge/answers.hpp"
#include "games/common/figures/daily.hpp"
#include "games/common/figures/streaks.hpp"
#include "games/common/session/ledger.hpp"

namespace madang::baseball {
namespace {

constexpr int kRecentGames = 40;

}  // namespace

Statistics read_statistics(const Store& store, Date today) {
    Statistics stats{.streak = win_streak(store, games_of(Mode::Daily), day_number(today)),
                     .best_streak = best_win_streak(store, games_of(Mode::Daily))};
    for (const Tally& tally : tally_results(store, all_games(), kVariantKey)) {
        const std::optional<Mode> mode = parse_mode(tally.mode);
        if (mode == Mode::Duel || mode == Mode::Live) stats.duels[tally.outcome] += tally.games;
        if (mode == Mode::ComputerTurn) stats.computer.add(tally);
        if (mode == Mode::Daily) stats.dailies += tally.games;
        if ((mode != Mode::Classic && mode != Mode::Daily) || tally.outcome != Outcome::Won)
            continue;
        stats.fewest = stats.solved.games > 0 ? std::min(stats.fewest, tally.score) : tally.score;
        stats.solved.add(tally);
        stats.by_variant[tally.setup_value].add(tally);
        stats.by_pitches[std::min(tally.score, kLongGame)] += tally.games;
    }
    return stats;
}

std::vector<float> recent_pitches(const Store& store) {
    std::multimap<std::int64_t, float> by_time;
    for (const Mode mode : {Mode::Classic, Mode::Daily}) {
        GameFilter filter = games_of(mode);
        filter.completion = Completion::Finished;
        for (const GameSummary& game : store.history(filter, kRecentGames)) {
            if (game.outcome == Outcome::Won)
                by_time.emplace(game.started, static_cast<float>(game.score));
        }
    }
    while (by_time.size() > kRecentGames) by_time.erase(by_time.begin());
    std::vector<float> pitches;
    pitches.reserve(by_time.size());
    for (const auto& [started, score] : by_time) pitches.push_back(score);
    return pitches;
}

Standing read_standing(const Store& store, Date today) {
    const std::optional<SavedGame> last = game_to_resume(store, all_games());
    if (last && !last->finished() && !is_premature(*last, day_number(today)) &&
        (!last->moves.empty() || last->setup.contains(kChallengeKey))) {
        return {.under_way = parse_mode(last->mode).value_or(Mode::Classic)};
    }

    GameFilter daily = games_of(Mode::Daily);
    daily.day = day_number(today);
    if (store.first_finished(daily))
        return {.streak = win_streak(store, games_of(Mode::Daily), *daily.day)};
    if (const auto begun = store.latest(daily); begun && !begun->moves.empty())
        return {.daily_is_begun = true};
    if (last && parse_mode(last->mode) == Mode::Daily) return {.daily_is_next = true};

    GameFilter solved = games_of(Mode::Classic);
    solved.completion = Completion::Finished;
    const auto newest = store.history(solved, 1);
    if (newest.empty() || newest.front().outcome != Outcome::Won) return {};
    return {.last_pitches = std::max(newest.front().score, 0)};
}

}  // namespace madang::baseball
