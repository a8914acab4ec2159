#include "games/chess/school/judge.hpp"

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/review/verdict.hpp"
#include "games/chess/coach/review/wording.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/school/puzzle.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr Effort kJudgeEffort{.nodes = 120'000, .time = 150ms};
constexpr std::size_t kLongestLesson = 7;
constexpr std::size_t kLongestAnswer = 5;
// A puzzle is won by at least this much, though a short search may not see it.
constexpr Score kPuzzleWorth = 250;
// Between two moves that both win, a short search cannot tell a few points of win percentage.
constexpr Score kStillWon = 350;
constexpr double kWonTolerance = 8;
constexpr Score kDrillWon = 170;
constexpr Score kDrillLost = -330;

Judgement wrong(Move move, std::string why, std::vector<Move> answer = {}, Bitboard marks = 0) {
    return {{Step::Kind::Wrong, {move}}, std::move(why), std::move(answer), marks};
}

// `line` starts with the move.
Judgement right(std::vector<Move> line) {
    return {{line.size() < 3 ? Step::Kind::Last : Step::Kind::Right, std::move(line)}};
}

Judgement loses_a_piece(Move move, const Board& board, Move capture, Language language) {
    return wrong(move,
                 tr(language, {"The {} takes your {}.", "상대 {}[이|가] 내 {}[을|를] 잡아요."},
                    piece_name(type_of(board.at(capture.from())), language),
                    piece_name(type_of(board.at(capture.to())), language)),
                 {capture}, bit(capture.to()));
}

Judgement judge_walk(const Walk& walk, Move move, Language language) {
    const Walk next = walk.after(move);
    if (const Move capture = next.punishment(); !capture.is_null()) {
        return loses_a_piece(move, next.board, capture, language);
    }
    std::optional<std::vector<Move>> way = next.shortest_way();
    if (!way) {
        return wrong(
            move,
            tr(language, {"From there you cannot get them all.", "거기서는 모두 잡을 수 없어요."}),
            {}, next.stars | next.board.pieces(Color::Black));
    }
    way->insert(way->begin(), move);
    return {{next.is_done() ? Step::Kind::Last : Step::Kind::Right, *std::move(way)}};
}

std::optional<Judgement> hangs_something(const Position& position, Move move, Language language) {
    const std::optional<Point> point = what_hangs(position, move);
    if (!point) return std::nullopt;
    if (point->mate_in == 0)
        return loses_a_piece(move, point->from.board(), point->proof[0], language);
    return wrong(move,
                 tr(language, {"Now your own king is checkmated.", "내 킹이 체크메이트를 당해요."}),
                 point->proof);
}

Judgement stalemates(const Position& next, Move move, Language language) {
    return wrong(
        move,
        tr(language,
           {"Stalemate! The king is not in check and nothing can move, so it is only a draw.",
            "스테일메이트! 체크가 아닌데 둘 수가 없어서 비겨요."}),
        {}, bit(next.board().king(next.turn())));
}

// The reply that shows most plainly that the game goes on.
Judgement goes_on(const Position& next, Move move, Goal goal, Language language) {
    const Square king = next.board().king(next.turn());
    const Move reply = std::ranges::max(legal_moves(next), {}, [&](Move each) {
        return (2 * worth(next.captured_by(each))) + (each.from() == king ? 1 : 0);
    });
    if (goal == Goal::Stalemate) {
        return wrong(
            move, tr(language, {"The other side can still move.", "상대가 아직 움직일 수 있어요."}),
            {reply});
    }
    if (!next.in_check()) {
        return wrong(
            move, tr(language, {"That does not attack the king.", "킹을 공격하는 수가 아니에요."}),
            {}, bit(king));
    }
    if (contains(next.checkers(), reply.to()))
        return loses_a_piece(move, next.board(), reply, language);
    return wrong(move,
                 tr(language, reply.from() == king ? Phrase{"It is check, but the king steps away.",
                                                            "체크지만 킹이 도망가요."}
                                                   : Phrase{"It is check, but it can be blocked.",
                                                            "체크지만 막을 수 있어요."}),
                 {reply});
}

Judgement judge_one_move(Goal goal, const Position& position, Move move, Language language) {
    if (meets(goal, position, move)) return right({move});
    const Position next = position.after(move);
    if (goal == Goal::Safe || (goal == Goal::Check && next.in_check())) {
        return *hangs_something(position, move, language);
    }
    if (has_legal_move(next)) return goes_on(next, move, goal, language);
    if (!next.in_check()) return stalemates(next, move, language);
    return wrong(move,
                 tr(language, {"That is checkmate. Stalemate has no check in it.",
                               "이건 체크메이트예요. 스테일메이트는 체크가 아니어야 해요."}),
                 {}, next.checkers());
}

class Inquest {
public:
    Inquest(const Attempt& attempt, Move move, Engine& engine, Language language,
            const std::stop_token& stop)
        : attempt_(attempt),
          task_(attempt.task()),
          position_(attempt.game().position()),
          move_(move),
          engine_(engine),
          language_(language),
          stop_(stop),
          after_(look_after({move})),
          has_(for_side(task_.side(), after_.score)) {}

    [[nodiscard]] Judgement judge() const {
        if (is_drill(task_.goal)) return judge_drill();
        if (task_.goal == Goal::Solve) return judge_other_move();
        const std::string why = words_in(task_.fields, "else-", language_);
        return wrong(move_, why.empty() ? chance_has_gone() : why, reply());
    }

private:
    [[nodiscard]] Evaluation look_after(const std::vector<Move>& moves) const {
        Situation situation = Situation::of(attempt_.game());
        std::ranges::copy(moves, std::back_inserter(situation.moves));
        return evaluate(engine_, situation, kJudgeEffort, stop_);
    }

    // The task is to keep what there is, and not to win more.
    [[nodiscard]] bool is_defence() const { return has_theme(task_.value("themes"), "defence"); }

    [[nodiscard]] std::vector<Move> reply() const {
        return after_.line.empty() ? std::vector<Move>() : std::vector{after_.line[0]};
    }

    [[nodiscard]] std::string chance_has_gone() const {
        if (after_.line.empty())
            return tr(language_, {"That is only a draw.", "그러면 비기고 말아요."});
        const Sequence line(position_, std::array{move_, after_.line[0]});
        const Man replier = Man::at(line.before(1), line.move(1).from());
        const Phrase reply =
            line.answers(1) ? Phrase{"Your opponent takes {1} with {0}.",
                                     "상대가 {0}[으로|로] {1}[을|를] 잡아요."}
            : is_defence()
                ? Phrase{"Your opponent answers with {0}.", "상대가 {0}[으로|로] 받아요."}
            : is_in_danger(line.before(1), replier.square)
                ? Phrase{"Your opponent gets {2} away with {0}.",
                         "상대가 {0}[으로|로] {2}[을|를] 피해요."}
                : Phrase{"Your opponent has time for {0}.", "상대가 {0}[을|를] 둘 시간이 생겨요."};
        return tr(language_, reply, to_san(line.position(1), line.move(1)),
                  owned_name(line.mover(0), {language_, task_.side()}),
                  man_name(replier, language_)) +
               tr(language_, is_defence()
                                 ? Phrase{" There is a better defence.", " 더 좋은 수비가 있어요."}
                             : has_ > kPuzzleWorth
                                 ? Phrase{" You are still ahead, but there is a stronger move.",
                                          " 여전히 유리하지만 더 강한 수가 있어요."}
                                 : Phrase{" The chance has gone.", " 기회가 사라졌어요."});
    }

    [[nodiscard]] Judgement judge_other_move() const {
        Evaluation best = look_after({attempt_.ahead()[0]});
        best.line.insert(best.line.begin(), attempt_.ahead()[0]);
        const Score found = for_side(task_.side(), best.score);
        const Score had = task_.worth || is_defence() ? found : std::max(found, kPuzzleWorth);
        best.score = for_side(task_.side(), had);
        const Verdict verdict = judge_move({position_, move_, best, after_});
        const bool same_mistake = attempt_.moves_made() == 0 &&
                                  task_.value("played") == to_uci(move_, position_.variant());
        // In a puzzle, only a mate that is as quick will do.
        const bool as_good =
            had >= kSlowestMate
                ? has_ >= (task_.worth ? kSlowestMate : had)
                : solves_puzzle(verdict) ||
                      (has_ >= kStillWon && !find_hung_piece({position_, move_, best, after_}) &&
                       verdict.drop < kWonTolerance);
        if (as_good && !same_mistake) {
            std::vector<Move> line = after_.line;
            line.insert(line.begin(), move_);
            if (attempt_.moves_made() > task_.par) line.resize(1);
            return right(line_to_the_point(position_, line, has_));
        }
        // Without the best line, the reason cannot give it away.
        const Reason reason = find_reason({position_, move_, {best.score}, after_});
        const Point& point = reason.point;
        // Beside a missed win, a quiet drawback is not the point.
        const bool telling =
            point.haul.points > 0 || point.idea.motif <= Motif::UnsoundSacrifice || is_defence();
        if (reason.kind == Reason::Kind::Worsens || !telling)
            return wrong(move_, chance_has_gone(), reply());
        return wrong(move_, describe(reason, {language_, task_.side()}),
                     reason.kind == Reason::Kind::Allows
                         ? Sequence(point.from, point.proof).first(kLongestAnswer).moves()
                         : reply());
    }

    [[nodiscard]] Judgement judge_drill() const {
        const bool holding = task_.goal == Goal::Hold;
        if (has_ < (holding ? kDrillLost : kDrillWon)) {
            if (auto hung = hangs_something(position_, move_, language_)) return *hung;
            return wrong(move_,
                         tr(language_, holding ? Phrase{"Now the other side breaks through.",
                                                        "이러면 상대가 뚫고 들어와요."}
                                               : Phrase{"Now the other side can hold a draw.",
                                                        "이러면 상대가 비길 수 있어요."}),
                         Sequence(position_.after(move_), after_.line).first(3).moves());
        }
        const bool done = holding
                              ? attempt_.moves_made() + 1 >= task_.par
                              : task_.goal == Goal::Promote && move_.kind() == MoveKind::Promotion;
        if (done || after_.line.empty()) return right({move_});
        const Evaluation next = look_after({move_, after_.line[0]});
        if (!next.line.empty()) return right({move_, after_.line[0], next.line[0]});
        return holding ? right({move_, after_.line[0]}) : wrong(move_, chance_has_gone(), reply());
    }

    const Attempt& attempt_;
    const Task& task_;
    const Position& position_;
    Move move_;
    Engine& engine_;
    Language language_;
    const std::stop_token& stop_;
    Evaluation after_;
    Score has_;
};

}  // namespace

std::optional<Judgement> judge_at_sight(const Attempt& attempt, Move move, Language language) {
    const Task& task = attempt.task();
    if (task.goal == Goal::Collect) return judge_walk(attempt.walk(), move, language);
    const Position& position = attempt.game().position();
    if (task.goal < Goal::Line) return judge_one_move(task.goal, position, move, language);
    if (move == attempt.ahead()[0] && !is_drill(task.goal)) return right(attempt.ahead());
    const bool another_way = attempt.moves_made() == 0 && std::ranges::count(task.also, move) > 0;
    if (another_way || meets(Goal::Mate, position, move)) return right({move});
    if (task.goal != Goal::Hold && !task.worth && meets(Goal::Stalemate, position, move)) {
        return stalemates(position.after(move), move, language);
    }
    return task.goal == Goal::Line ? hangs_something(position, move, language) : std::nullopt;
}

Judgement judge(const Attempt& attempt, Move move, Engine& engine, Language language,
                const std::stop_token& stop) {
    if (auto seen = judge_at_sight(attempt, move, language)) return *std::move(seen);
    return Inquest(attempt, move, engine, language, stop).judge();
}

std::vector<Move> line_to_the_point(const Position& position, const std::vector<Move>& line,
                                    Score score) {
    const Sequence whole(position, line);
    const std::optional<Point> point = point_of(whole, moves_to_mate(score).value_or(0));
    std::size_t plies = 1;
    if (point && (point->mate_in > 0 || point->haul.points > 0)) {
        // A proof may follow a weaker defence, and a solution may not.
        const bool follows = whole.first(point->proof.size()).moves() == point->proof;
        plies =
            follows ? point->proof.size() : haul_of(whole, position.board(), whole.side()).plies;
    }
    if (plies > kLongestLesson) plies = 1;
    return whole.first(plies - (1 - (plies % 2))).moves();
}

}  // namespace madang::chess
