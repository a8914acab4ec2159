#include "games/chess/session/results.hpp"

#include "games/chess/opponents/characters.hpp"

namespace madang::chess {

std::optional<Results::Fact> Results::fact_of(const GameSummary& game) {
    const std::optional<MatchSetup> setup = restore_setup(game.mode, game.setup);
    if (!setup) return std::nullopt;
    Fact fact{{game.updated, 0}, setup->opponent, game.outcome, {}, rated_result(game)};
    if (!setup->is_set_up() && !restore_assistance(game.mode, game.setup).undone) {
        fact.strength = setup->opponent == Opponent::HumanLike ? character_at(setup->rating).rating
                                                               : setup->level;
    }
    return fact;
}

void Results::add(GameId game, const Fact& fact) {
    if (fact.opponent == Opponent::Live) {
        total.add(fact.outcome);
        return live.add(fact.outcome);
    }
    if (!MatchSetup{.opponent = fact.opponent}.is_computer()) {
        ++two_players;
        return;
    }
    total.add(fact.outcome);
    if (fact.strength) {
        (fact.opponent == Opponent::Outside     ? outside
         : fact.opponent == Opponent::HumanLike ? by_character[*fact.strength]
                                                : by_level[*fact.strength])
            .add(fact.outcome);
    }
    if (!fact.rated) return;
    if (rating.steps.empty()) rating = RatingHistory::from(fact.rated->claimed);
    rating.add(game, fact.rated->opponent, fact.rated->deviation, fact.rated->score);
}

std::optional<Match> match_under_way(const Store& store) {
    const std::optional<SavedGame> saved = latest_match(store);
    if (!saved || saved->finished()) return std::nullopt;
    std::optional<Match> match = Form::read(*saved);
    return match && (match->can_undo() || match->setup().challenge != 0) ? match : std::nullopt;
}

Results read_results(const Store& store) {
    return figures<Results>(store);
}

}  // namespace madang::chess
