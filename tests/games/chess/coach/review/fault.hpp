#pragma once

#include "games/chess/coach/review/reason.hpp"
#include "tests/games/chess/lines.hpp"

namespace madang::chess {

// A fault as an engine might see it. Scores are White's.
struct Fault {
    std::string_view fen;
    std::string_view played_line;
    std::string_view best_line;
    Score before = 0;
    Score after = -300;
};

template <class Judge>
auto examine(const Fault& fault, const Judge& judge) {
    const Position position = parse_fen(fault.fen).value();
    const std::vector<Move> played = read_line(position, fault.played_line);
    const Evaluation before{fault.before, read_line(position, fault.best_line)};
    const Evaluation after{fault.after, {played.begin() + 1, played.end()}};
    return judge(Examined{position, played.front(), before, after});
}

}  // namespace madang::chess
