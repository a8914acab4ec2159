#include "games/mukjjippa/scene/table.hpp"

namespace madang::mukjjippa {

Table table_of(const Transcript& played) {
    const Series& series = played.series;
    Table table{.setup = played.setup,
                .phase = series.next_phase(),
                .player_wins = series.wins(Side::Player),
                .computer_wins = series.wins(Side::Computer),
                .match_winner = series.winner() ? series.winner() : series.match().winner(),
                .series_winner = series.winner(),
                .turn_count = played.turns.size()};
    if (!played.turns.empty()) table.last_turn = played.turns.back();
    if (!series.rounds().empty()) table.last_round = series.rounds().back();
    if (series.rounds().size() > 1) table.round_before = series.rounds().end()[-2];
    return table;
}

Table table_of(const Session& session) {
    Table table = table_of(session.played());
    table.habits = session.habits();
    table.stats = session.stats();
    return table;
}

}  // namespace madang::mukjjippa
