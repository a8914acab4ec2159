#include "games/chess/openings/repertoire/departure.hpp"

#include "games/chess/notation/san.hpp"

namespace madang::chess {

std::optional<Departure> find_departure(const Repertoire& lines, Color side, Position position,
                                        std::span<const Move> moves) {
    std::optional<Departure> last;
    bool was_warned = false;
    for (std::size_t ply = 0; ply < moves.size() && !was_warned;
         position = position.after(moves[ply++])) {
        if (lines.junctions.contains(position.key()))
            last = {.ply = static_cast<int>(ply) + 1, .position = position, .played = moves[ply]};
        const PreparedMove* known = lines.find(position, moves[ply]);
        was_warned = position.turn() == side && known != nullptr && known->is_warning();
    }
    if (!last || (!was_warned && lines.junctions.contains(position.key()))) return std::nullopt;
    for (const PreparedMove& each : lines.at(last->position)) {
        if (last->position.turn() != side || !each.is_warning())
            last->expected.push_back(each.move);
    }
    if (!last->expected.empty())
        last->by = last->position.turn() == side ? Departure::By::Me : Departure::By::Opponent;
    return last;
}

std::string describe(const Departure& departure, Language language) {
    const std::string played = to_san_line(departure.position, {departure.played});
    if (departure.by == Departure::By::Opponent)
        return tr(language, {"They played {}", "상대가 둔 {}", "상대가 {}[을|를] 뒀어요"}, played);
    if (departure.by == Departure::By::LinesEnded) {
        return tr(
            language,
            {"Your lines ended before {}", "{} 앞에서 수순이 끝남", "{} 앞에서 내 수순이 끝났어요"},
            played);
    }
    return tr(language,
              {"You played {0}, not {1}", "{1} 대신 둔 {0}", "{1} 대신 {0}[을|를] 뒀어요"}, played,
              to_san_line(departure.position, {departure.expected.front()}));
}

}  // namespace madang::chess
