#include "games/chess/school/attempt.hpp"

#include "engine/core/scan.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

constexpr std::array<std::string_view, 4> kStepNames{"right", "last", "wrong", "hint"};
// For each move of the solver's.
constexpr int kEasySeconds = 6;
constexpr int kHardSeconds = 45;

std::optional<Move> read_walk_move(const Walk& walk, std::string_view word) {
    const auto from = parse_square(word.substr(0, 2));
    const auto to = word.size() >= 4 ? parse_square(word.substr(2, 2)) : std::nullopt;
    if (!from || !to || !contains(walk.targets(*from), *to)) return std::nullopt;
    return *walk.find_move(*from, *to);
}

}  // namespace

Attempt::Attempt(Task task)
    : task_(std::move(task)),
      walk_(task_.walk),
      game_(task_.start),
      last_(task_.lead_in),
      ahead_(task_.line) {}

bool Attempt::is_legal(std::span<const Move> moves) const {
    Walk walk = walk_;
    Position position = game_.position();
    return std::ranges::all_of(moves, [&](Move move) {
        if (task_.goal == Goal::Collect) {
            return contains(std::exchange(walk, walk.after(move)).targets(move.from()), move.to());
        }
        if (!chess::is_legal(position, move)) return false;
        position.play(move);
        return true;
    });
}

bool Attempt::play(const Step& step) {
    using enum Step::Kind;
    const std::size_t least = step.kind == Hint             ? 0
                              : step.kind != Right          ? 1
                              : task_.goal == Goal::Collect ? 2
                                                            : 3;
    if (is_solved() || step.moves.size() < least || !is_legal(step.moves)) return false;
    if (step.kind == Hint && hint_ == HintLevel::Move) return false;
    steps_.push_back(step);
    if (step.kind == Hint) hint_ = static_cast<HintLevel>(index_of(hint_) + 1);
    failed_ = failed_ || step.kind == Wrong || hint_ == HintLevel::Move;
    if (step.kind == Right || step.kind == Last) advance(step);
    return true;
}

void Attempt::advance(const Step& step) {
    const bool walking = task_.goal == Goal::Collect;
    const std::size_t made = std::min<std::size_t>(walking ? 1 : 2, step.moves.size());
    for (const Move move : std::span(step.moves).first(made)) {
        // A solution may run on through a position that a game would end in.
        game_.overrule(std::nullopt);
        walking ? void(walk_ = walk_.after(move)) : void(game_.play(move));
        last_ = move;
    }
    ahead_.clear();
    if (step.kind == Step::Kind::Right)
        ahead_.assign(step.moves.begin() + static_cast<std::ptrdiff_t>(made), step.moves.end());
    hint_ = HintLevel::None;
}

std::string Attempt::write(const Step& step) const {
    std::string text = fmt::format("{} {}", kStepNames[index_of(step.kind)], step.seconds);
    for (const Move move : step.moves) text += ' ' + to_uci(move, task_.start.variant());
    return text;
}

std::optional<Step> Attempt::read(std::string_view text) const {
    const auto name = std::ranges::find(kStepNames, take_until(text, ' '));
    const auto seconds = parse_number(take_until(text, ' '), 0, 1'000'000);
    if (name == kStepNames.end() || !seconds) return std::nullopt;
    Step step{.kind = static_cast<Step::Kind>(name - kStepNames.begin()), .seconds = *seconds};
    Walk walk = walk_;
    Position position = game_.position();
    while (!text.empty()) {
        const std::string_view word = take_until(text, ' ');
        const bool walking = task_.goal == Goal::Collect;
        const std::optional<Move> move =
            walking ? read_walk_move(walk, word) : parse_uci(position, word);
        if (!move) return std::nullopt;
        walking ? void(walk = walk.after(*move)) : position.play(*move);
        step.moves.push_back(*move);
    }
    return step;
}

int Attempt::count(Step::Kind kind) const {
    return static_cast<int>(std::ranges::count(steps_, kind, &Step::kind));
}

int Attempt::stars() const {
    const int needless = task_.goal == Goal::Solve ? 0 : std::max(moves_made() - task_.par, 0);
    const int slips = count(Step::Kind::Wrong) + ((count(Step::Kind::Hint) + 1) / 2) +
                      (needless == 0                            ? 0
                       : needless <= std::max(2, task_.par / 2) ? 1
                                                                : 2);
    return std::max(3 - slips, 1);
}

Grade Attempt::grade() const {
    int seconds = 0;
    for (const Step& step : steps_) seconds += step.seconds;
    if (failed_) return Grade::Again;
    if (count(Step::Kind::Hint) > 0 || seconds > kHardSeconds * moves_made()) return Grade::Hard;
    return seconds <= kEasySeconds * moves_made() ? Grade::Easy : Grade::Good;
}

}  // namespace madang::chess
