#include "games/chess/session/challenge/contests.hpp"

#include "engine/core/scan.hpp"
#include "games/chess/opponents/human/person.hpp"
#include "games/chess/opponents/player.hpp"
#include "games/chess/session/challenge/terms.hpp"

namespace madang::chess {

std::vector<std::string> puzzle_terms(const Puzzle& puzzle, std::optional<int> day) {
    std::vector terms{start_term(puzzle.before),
                      puzzle.lead_in.is_null() ? "" : moves_term(std::array{puzzle.lead_in}),
                      moves_term(puzzle.solution)};
    if (day) terms.push_back(std::to_string(*day));
    return terms;
}

std::optional<int> puzzle_day(const Challenge& challenge) {
    return parse_number(challenge.term(3), 0, std::numeric_limits<int>::max());
}

std::optional<Puzzle> puzzle_in(const Challenge& challenge) {
    const std::optional<Position> before = read_start(challenge.term(0));
    const auto lead_in = before ? read_moves(*before, challenge.term(1)) : std::nullopt;
    if (!lead_in || lead_in->size() > 1) return std::nullopt;
    auto solution =
        read_moves(lead_in->empty() ? *before : before->after(lead_in->front()), challenge.term(2));
    if (!solution || solution->size() % 2 == 0) return std::nullopt;
    Puzzle puzzle{.before = *before,
                  .lead_in = lead_in->empty() ? Move{} : lead_in->front(),
                  .solution = *std::move(solution)};
    puzzle.id = position_id(puzzle.start());
    return puzzle;
}

std::optional<Puzzle> puzzle_of(const Task& task) {
    if (task.goal != Goal::Solve || task.line.size() % 2 == 0) return std::nullopt;
    return Puzzle{.before = task.lead_in.is_null() ? task.start : task.before,
                  .lead_in = task.lead_in,
                  .solution = task.line};
}

Performance showing_of(const Attempt& solved) {
    const int hints = solved.count(Step::Kind::Hint);
    const bool given_away = solved.is_failed() && hints >= static_cast<int>(HintLevel::Move);
    return {given_away ? Finish::Failed : Finish::Solved, solved.count(Step::Kind::Wrong) + 1,
            hints > 0};
}

std::vector<std::string> versus_terms(const MatchSetup& setup) {
    return {start_term(setup.start), side_term(setup.player),
            std::to_string(setup.opponent == Opponent::HumanLike ? setup.rating : setup.level),
            setup.time ? to_string(*setup.time) : ""};
}

std::optional<MatchSetup> versus_in(const Challenge& challenge) {
    const std::optional<Position> start = read_start(challenge.term(0));
    const auto level = parse_number(challenge.term(2), kMinLevel, kMaxLevel);
    const auto rating = parse_number(challenge.term(2), kMinRating, kMaxRating);
    if (!start || Game(*start).is_over() || (!level && !rating)) return std::nullopt;
    MatchSetup setup{.start = *start,
                     .opponent = level ? Opponent::Level : Opponent::HumanLike,
                     .level = level.value_or(kGentleLevel),
                     .player = read_side(challenge.term(1)),
                     .time = parse_time_control(challenge.term(3)),
                     .challenge = challenge.id};
    setup.rating = rating.value_or(setup.rating);
    return setup;
}

MatchSetup versus_from(const Position& start, int rating) {
    return {
        .start = start, .opponent = Opponent::HumanLike, .player = start.turn(), .rating = rating};
}

Performance showing_of(const Match& finished) {
    const std::optional<Color> won = winner(finished.game().result());
    const Finish decisive = won == finished.setup().player ? Finish::Solved : Finish::Failed;
    const Assistance given = finished.assistance();
    return {won ? decisive : Finish::Drawn,
            (static_cast<int>(finished.game().moves().size()) + 1) / 2,
            given.helped || given.undone};
}

}  // namespace madang::chess
