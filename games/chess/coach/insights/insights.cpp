#include "games/chess/coach/insights/insights.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "engine/core/unicode.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kHabitsShown = 3;
constexpr std::size_t kMostTrendPoints = 30;
constexpr int kFewestTimedMoves = 50;
constexpr std::size_t kNamesOffered = 4;

std::vector<HabitCost> costliest_habits(const std::vector<OwnGame>& games) {
    std::map<Habit, HabitCost> costs;
    for (std::size_t game = 0; game < games.size(); ++game) {
        for (const Lapse& lapse : games[game].mine().lapses) {
            if (!lapse.habit) continue;
            HabitCost& cost = costs[*lapse.habit];
            cost.habit = *lapse.habit;
            if (cost.examples.empty() || cost.examples.back().game != game) ++cost.games;
            cost.cost += lapse.drop;
            cost.examples.push_back({game, lapse.ply});
        }
    }
    std::vector<HabitCost> habits;
    for (auto& [habit, cost] : costs) {
        if (cost.games >= kFewestGamesOfAHabit) habits.push_back(std::move(cost));
    }
    std::ranges::stable_sort(habits, std::greater(), &HabitCost::cost);
    habits.resize(std::min(habits.size(), kHabitsShown));
    return habits;
}

double mean_accuracy(std::span<const OwnGame> games) {
    double sum = 0;
    for (const OwnGame& game : games) sum += game.mine().accuracy / 10.0;
    return games.empty() ? 0 : sum / static_cast<double>(games.size());
}

std::vector<float> trend_of(std::span<const OwnGame> games) {
    const std::size_t points = std::min(games.size(), kMostTrendPoints);
    std::vector<float> trend(points);
    for (std::size_t point = 0; point < points; ++point) {
        const std::size_t first = games.size() * point / points;
        const std::size_t end = games.size() * (point + 1) / points;
        trend[points - 1 - point] =
            static_cast<float>(mean_accuracy(games.subspan(first, end - first)));
    }
    return trend;
}

PhaseAccuracy accuracy_in(Phase phase, const std::vector<OwnGame>& games) {
    PhaseAccuracy result;
    double moves = 0;
    double sum = 0;
    for (std::size_t game = 0; game < games.size(); ++game) {
        const PhaseTally& tally = games[game].mine().phases[phase];
        if (tally.moves <= 0) continue;
        moves += tally.moves;
        sum += tally.accuracy;
        result.games.push_back({game});
    }
    if (moves > 0) result.accuracy = sum / moves;
    std::ranges::stable_sort(result.games, std::less(), [&](Example example) {
        const PhaseTally& tally = games[example.game].mine().phases[phase];
        return tally.accuracy / tally.moves;
    });
    return result;
}

std::vector<OpeningRecord> opening_records(const std::vector<OwnGame>& games) {
    std::map<std::pair<Color, std::string_view>, OpeningRecord> found;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const auto& [digest, side, id, computer] = games[index];
        if (digest.opening.empty() || digest.result == Result::Unfinished) continue;
        OpeningRecord& record = found[{side, digest.opening}];
        if (record.games.empty()) record = {digest.opening, side};
        ++(digest.result == Result::Draw    ? record.drawn
           : digest.result == win_for(side) ? record.won
                                            : record.lost);
        record.games.push_back({index});
    }
    std::vector<OpeningRecord> records;
    records.reserve(found.size());
    for (auto& [key, record] : found) records.push_back(std::move(record));
    std::ranges::stable_sort(records, std::greater(),
                             [](const OpeningRecord& record) { return record.games.size(); });
    return records;
}

std::optional<ClockEffect> clock_effect(const std::vector<OwnGame>& games) {
    ClockEffect effect;
    double hurried_moves = 0;
    double calm_moves = 0;
    for (std::size_t game = 0; game < games.size(); ++game) {
        const SideDigest& mine = games[game].mine();
        hurried_moves += mine.hurried_moves;
        calm_moves += mine.calm_moves;
        effect.hurried += mine.hurried_blunders;
        effect.calm += mine.calm_blunders;
        for (const Lapse& lapse : mine.lapses) {
            if (lapse.blunder && lapse.hurried) effect.blunders.push_back({game, lapse.ply});
        }
    }
    if (std::min(hurried_moves, calm_moves) < kFewestTimedMoves) return std::nullopt;
    effect.hurried *= 100 / hurried_moves;
    effect.calm *= 100 / calm_moves;
    return effect;
}

}  // namespace

bool GameChoice::takes(const OwnGame& game) const {
    return (!pace || pace == game.digest.pace) && game.digest.date >= since &&
           (!against_computer || *against_computer == game.against_computer) &&
           (opponent.empty() || folded(opponent) == folded(game.theirs().name));
}

Insights find_insights(std::vector<OwnGame> games) {
    std::erase_if(games, [](const OwnGame& game) { return game.mine().accuracy < 0; });
    std::ranges::stable_sort(games, std::greater(),
                             [](const OwnGame& game) { return game.digest.date; });
    Insights insights{.accuracy = mean_accuracy(games),
                      .trend = trend_of(games),
                      .openings = opening_records(games)};
    for (const Phase phase : kPhases) insights.phases[phase] = accuracy_in(phase, games);
    if (games.size() >= kFewestGames) {
        insights.habits = costliest_habits(games);
        insights.clock = clock_effect(games);
    }
    insights.games = std::move(games);
    return insights;
}

std::optional<Color> side_named(const ByColor<std::string>& players,
                                std::span<const std::string> names) {
    for (const Color side : kColors) {
        const std::string player = folded(players[side]);
        if (!player.empty() && std::ranges::count(names, player, folded) > 0) return side;
    }
    return std::nullopt;
}

std::vector<NameCount> commonest_names(std::span<const std::string> names) {
    std::map<std::string_view, int> spellings;
    for (const std::string& name : names) {
        if (!name.empty()) ++spellings[name];
    }
    std::map<std::string, NameCount> people;
    for (const auto& [spelling, games] : spellings) {
        NameCount& person = people[folded(spelling)];
        if (person.games == 0 || games > spellings.at(person.name)) person.name = spelling;
        person.games += games;
    }
    std::vector<NameCount> commonest;
    commonest.reserve(people.size());
    for (auto& entry : people) commonest.push_back(std::move(entry.second));
    std::ranges::stable_sort(commonest, std::greater(), &NameCount::games);
    commonest.resize(std::min(commonest.size(), kNamesOffered));
    return commonest;
}

}  // namespace madang::chess
