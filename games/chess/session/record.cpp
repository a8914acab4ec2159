#include "games/chess/session/record.hpp"

#include "games/chess/session/form.hpp"

namespace madang::chess {

Record read_record(const Store& store) {
    Record record;
    for (const Tally& tally : store.tally({.kind = kKind}, "level")) {
        const auto setup = restore_setup(tally.mode, {{"level", tally.setup_value}});
        if (!setup) continue;
        if (setup->two_players()) {
            record.two_players += tally.games;
            continue;
        }
        record.total.add(tally);
        (setup->opponent == Opponent::Outside ? record.outside : record.by_level[setup->level])
            .add(tally);
    }
    return record;
}

std::optional<Match> match_under_way(const Store& store) {
    const std::optional<SavedGame> saved = latest_match(store);
    if (!saved || saved->finished() || saved->moves.empty()) return std::nullopt;
    std::optional<Match> match = Form::read(*saved);
    return match && match->can_undo() ? match : std::nullopt;
}

}  // namespace madang::chess
