#include "games/chess/school/wording.hpp"

#include "games/chess/coach/motifs/mates.hpp"
#include "games/chess/coach/motifs/puzzle.hpp"
#include "games/chess/coach/review/point_wording.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

Phrase idea_of(const Attempt& attempt) {
    const Task& task = attempt.task();
    switch (task.goal) {
    case Goal::Collect:
        return {"Pick up a piece, and the dots show where it can go.",
                "기물을 누르면 갈 수 있는 칸에 점이 찍혀요."};
    case Goal::Check:
        return {"Which piece can attack the king from a safe square?",
                "어느 기물이 안전한 칸에서 킹을 공격할 수 있을까요?"};
    case Goal::Mate:
    case Goal::Stalemate:
        return {"Where can the king still go? Take those squares away.",
                "킹이 갈 수 있는 칸은 어디일까요? 그 칸을 막아 보세요."};
    case Goal::Safe:
        return {"Which of your pieces is attacked?", "내 기물 중 어느 것이 공격받고 있나요?"};
    case Goal::Win:
        return {"Make the king's room smaller, and keep your pieces safe.",
                "내 기물은 안전하게, 상대 킹의 방은 더 좁게 만들어요."};
    case Goal::Promote:
        return {"Your king has to clear the way for the pawn.", "킹이 폰의 길을 열어 줘야 해요."};
    case Goal::Hold:
        return {"Keep your king in front of the pawn, and your rook far away.",
                "킹은 폰 앞에, 룩은 멀리 두세요."};
    default: break;
    }
    const std::string themes = task.value("themes");
    // Before a player's own mistake there may have been no threat at all.
    if (task.worth && has_theme(themes, "defence")) {
        return {"The move that you played allowed something. What does the opponent want?",
                "그때 둔 수는 상대에게 기회를 줬어요. 상대가 뭘 노리고 있나요?"};
    }
    for (const PuzzleTheme& theme : kThemes) {
        if (attempt.moves_made() == 0 && has_theme(themes, theme.key)) return theme.idea;
    }
    return {"Look at every check, capture and threat.", "체크, 잡는 수, 위협을 하나씩 살펴보세요."};
}

std::string why_it_is_mate(const Position& end, const Sighting& mate, Language language) {
    const Board& board = end.board();
    const Square king = board.king(end.turn());
    const Man checker = Man::at(board, lowest(end.checkers()));
    if (mate.motif == Motif::BackRankMate) {
        return tr(language, {"The king is shut in on its back rank.", "킹이 끝줄에 갇혀 있어요."});
    }
    if (more_than_one(end.checkers())) {
        return tr(language, {"Two pieces give check, and the king cannot move.",
                             "두 기물이 체크하는데 킹은 갈 곳이 없어요."});
    }
    const Bitboard guards = board.attackers(checker.square, opposite(end.turn()));
    if (contains(king_attacks(king), checker.square) && guards != 0) {
        return tr(language,
                  {"The king cannot take {0}, because {1} guards it.",
                   "{1}[이|가] 지켜 줘서 상대 킹이 {0}[을|를] 못 잡아요."},
                  man_name(checker, language), man_name(Man::at(board, lowest(guards)), language));
    }
    return tr(language,
              {"The king has no square left, and nothing can stop {}.",
               "킹은 갈 곳이 없고, {}[을|를] 막을 수도 없어요."},
              man_name(checker, language));
}

}  // namespace

std::string request_text(const Attempt& attempt, Language language) {
    const Task& task = attempt.task();
    if (task.goal == Goal::Solve && attempt.moves_made() > 0) {
        return tr(language, {"That is right. What comes next?", "맞아요. 다음 수는 뭘까요?"});
    }
    std::string own = words_in(task.fields, "", language);
    if (!own.empty()) return own;
    return tr(language, has_theme(task.value("themes"), "defence") && !task.worth
                            ? Phrase{"You are in danger. Find the move that holds.",
                                     "위기예요. 버틸 수 있는 수를 찾아보세요."}
                            : Phrase{"Find the best move.", "가장 좋은 수를 찾아보세요."});
}

std::string hint_text(const Attempt& attempt, Language language) {
    if (attempt.hint() == HintLevel::None) return {};
    if (attempt.hint() == HintLevel::Idea) {
        const std::string own = words_in(attempt.task().fields, "idea-", language);
        return own.empty() ? tr(language, idea_of(attempt)) : own;
    }
    const Move move = attempt.ahead()[0];
    const Board& board = attempt.task().goal == Goal::Collect ? attempt.walk().board
                                                              : attempt.game().position().board();
    const std::string piece = piece_name(type_of(board.at(move.from())), language);
    if (attempt.hint() == HintLevel::Piece) {
        return tr(language, {"Move the {0} on {1}.", "{1}의 {0}[을|를] 움직여 보세요."}, piece,
                  square_name(move.from()));
    }
    return tr(language,
              {"Move the {0} from {1} to {2}.", "{1}의 {0}[을|를] {2}[으로|로] 옮겨 보세요."},
              piece, square_name(move.from()), square_name(move.destination()));
}

Moral moral_of(const Attempt& attempt, Language language) {
    const Task& task = attempt.task();
    Moral moral{words_in(task.fields, "then-", language)};
    if (task.goal == Goal::Collect && attempt.moves_made() > task.par) {
        moral.text = tr(
            language,
            {"You took {} moves. It can be done in {}.", "{}수 걸렸어요. {}수로도 할 수 있어요."},
            attempt.moves_made(), task.par);
    }
    if (task.goal != Goal::Solve) return moral;
    const Sequence solution(task.start, attempt.game().moves());
    moral.point = solution_point(solution);
    if (const std::optional<Point> threat = threat_met_by(solution); threat && moral.text.empty()) {
        moral.text = tr(language,
                        {"That holds. The threat was {0}, which {1}.",
                         "잘 막았어요. {0}: {1} 수를 노리고 있었어요."},
                        key_moves(*threat), point_clause(*threat, {language, task.side()}));
    }
    if (moral.point && moral.text.empty()) {
        moral.text = tr(language, {"{0} {1}.", "{0}: {1} 수예요."}, key_moves(*moral.point),
                        point_clause(*moral.point, {language, task.side()}));
        if (find_mate(solution))
            moral.text +=
                ' ' + why_it_is_mate(attempt.game().position(), moral.point->idea, language);
    }
    return moral;
}

}  // namespace madang::chess
