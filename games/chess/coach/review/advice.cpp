#include "games/chess/coach/review/advice.hpp"

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr Phrase kCompareMoves{"Find two or three moves, and compare them before you choose.",
                               "두세 가지 수를 찾아 견주어 보고 고르세요."};

Phrase tactical_advice(Motif motif, bool missed) {
    using enum Motif;
    switch (motif) {
    case BackRankMate:
        if (missed)
            return {"When a king has no way off its back rank, try every check along it.",
                    "상대 킹이 끝줄에 갇혀 있으면 그 줄의 체크를 모두 살펴보세요."};
        return {"Give your king an escape square before the rooks leave home.",
                "룩이 끝줄을 떠나기 전에 킹의 숨구멍을 열어 두세요."};
    case HangingPiece:
    case Material:
        if (missed)
            return {"Before anything else, look at each capture that you have.",
                    "다른 수보다 먼저, 잡을 수 있는 것부터 살펴보세요."};
        return {"Before you move, play out each capture that your opponent will have.",
                "두기 전에 상대가 잡을 수 있는 것을 끝까지 따져 보세요."};
    case DoubleCheck:
    case DiscoveredAttack:
        if (missed)
            return {"When one of your pieces masks another, try all of its moves.",
                    "내 기물이 다른 기물의 길을 가리고 있으면 비키는 수를 살펴보세요."};
        return {"See what each enemy piece would uncover by moving.",
                "상대 기물이 비키면 그 뒤에서 무엇이 노리는지 보세요."};
    case Fork:
        if (missed)
            return {"Find two loose targets, then a square that hits both.",
                    "노릴 기물 둘을 찾고, 둘을 함께 공격하는 칸을 찾아보세요."};
        return {"Keep your pieces guarded: it is the loose ones that get forked.",
                "기물끼리 서로 지키게 하세요. 혼자 있는 기물이 포크에 걸려요."};
    case Skewer:
    case Pin:
        if (missed)
            return {"Look for two enemy pieces on one line, and attack the front one.",
                    "한 줄에 선 상대 기물 둘을 찾아 앞의 것을 공격해 보세요."};
        return {"Notice what stands in line with your king and queen.",
                "내 킹이나 퀸과 한 줄에 선 기물을 눈여겨보세요."};
    case TrappedPiece:
        if (missed)
            return {"When an enemy piece comes close, count its ways out.",
                    "상대 기물이 깊이 들어오면 나갈 칸을 세어 보세요."};
        return {"Make sure that each piece has a way back.",
                "기물마다 물러날 칸이 있는지 확인하세요."};
    case CapturingDefender:
    case Deflection:
        if (missed)
            return {"When a piece has one guard, try to take it or draw it away.",
                    "지키는 기물이 하나뿐이면 그것을 잡거나 끌어내 보세요."};
        return {"Ask whether your guard can be taken or drawn away.",
                "지키는 기물이 잡히거나 끌려 나가지 않을지 따져 보세요."};
    case IgnoredThreat:
        return {"After each enemy move, ask what it threatens.",
                "상대가 둘 때마다 무엇을 노리는지부터 물어보세요."};
    case Stalemate:
        return {"When you are winning, leave the other king a move.",
                "이기고 있을 때는 상대에게 둘 수가 남는지 확인하세요."};
    case Repetition:
        return {"When you are ahead, do not let a position come round again.",
                "앞서 있을 때는 같은 국면을 되풀이하지 마세요."};
    default:
        if (missed)
            return {"Look at every check that you have, even one that gives a piece.",
                    "기물을 내주는 수까지, 내 체크를 모두 살펴보세요."};
        return {"Before you move, look at every check that your opponent will have.",
                "두기 전에 상대가 걸 수 있는 체크를 모두 살펴보세요."};
    }
}

Phrase advice_phrase(Motif motif, bool missed) {
    using enum Motif;
    switch (motif) {
    case Promotion:
    case PassedPawn:
        return {"Count the moves that each passed pawn needs, and who can stop it.",
                "패스트 폰이 몇 수 만에 승격하는지, 누가 막는지 세어 보세요."};
    case UnsoundSacrifice:
        return {"Give material only when you can see what comes back.",
                "돌려받을 것이 보일 때만 기물을 내주세요."};
    case Intermezzo:
        return {"Before the obvious move, look for a check or capture to put first.",
                "당연한 수를 두기 전에 먼저 끼워 넣을 체크나 잡는 수를 찾아보세요."};
    case KingShelter:
    case KingAttack:
        return {"Count the attackers and the defenders around each king.",
                "양쪽 킹 주변의 공격수와 수비수를 세어 보세요."};
    case Castling: return {"Castle before the centre opens.", "중앙이 열리기 전에 캐슬링하세요."};
    case Trade:
    case PawnStructure:
        return {"Before a trade, picture the board after it.",
                "교환하기 전에 교환이 끝난 판을 그려 보세요."};
    case PawnBreak:
        return {"Look at each pawn move that attacks a pawn, for both sides.",
                "폰으로 폰을 치는 수를 양쪽 모두 살펴보세요."};
    case Defence:
        return {"See which of your pieces are attacked, and how well each is guarded.",
                "공격받는 내 기물이 무엇이고 잘 보호받는지 보세요."};
    case Activity:
        return {"Find your worst piece, and give it a better square.",
                "가장 할 일이 없는 기물을 찾아 더 좋은 칸으로 옮기세요."};
    case Centre:
        return {"Look at the pawn moves in the centre, for both sides.",
                "중앙에서 폰을 미는 수를 양쪽 모두 살펴보세요."};
    case Invasion:
    case OpenFile:
        return {"Be first on the open file with a rook.", "열린 파일은 룩으로 먼저 차지하세요."};
    case Outpost:
        return {"Look for squares that no pawn can guard any more.",
                "폰이 더는 지킬 수 없는 칸을 찾아보세요."};
    case Tempo:
        if (missed)
            return {"Prefer a useful move that also makes a threat.",
                    "쓸모도 있고 위협도 되는 수를 먼저 찾아보세요."};
        return {"Put your pieces where they cannot be chased.",
                "쫓겨나지 않을 자리에 기물을 두세요."};
    case KingActivity:
        return {"In an ending, bring your king towards the pawns.",
                "엔드게임에서는 킹을 폰 쪽으로 데려가세요."};
    case Development:
        return {"Bring out a new piece before you move one again.",
                "나온 기물을 또 움직이기 전에 새 기물부터 꺼내세요."};
    default: return tactical_advice(motif, missed);
    }
}

}  // namespace

std::string fault_title(const Reason& reason, Voice voice) {
    const Point& point = reason.point;
    const bool missed = reason.kind == Reason::Kind::Misses;
    const bool one_piece = !point.haul.won.empty() && !point.haul.promotion &&
                           point.haul.points >= 2 && point.haul.won.front() != PieceType::Pawn;
    const bool a_pawn = point.haul.lost.empty() && point.haul.won == std::vector{PieceType::Pawn};
    const auto phrase = [&]() -> Phrase {
        if (point.mate_in > 0) {
            return missed ? Phrase{"{0} misses mate", "{0}, 메이트를 놓쳤어요"}
                          : Phrase{"{0} allows mate", "{0}, 메이트를 허용했어요"};
        }
        if (point.haul.points > 0 && missed)
            return {"{0} misses the win of {1}", "{0}, {1}[을|를] 딸 기회를 놓쳤어요"};
        const bool gives_back =
            point.idea.ply == 0 && point.haul.lost.empty() &&
            worth(reason.position.captured_by(reason.played)) >= point.haul.points;
        if (point.haul.points > 0 && gives_back)
            return {"{0} gives back {1}", "{0}, {1}[을|를] 도로 내줬어요"};
        if (point.haul.points > 0) return {"{0} loses {1}", "{0}, {1}[을|를] 잃었어요"};
        if (point.idea.motif >= Motif::Stalemate && point.idea.motif <= Motif::PerpetualCheck) {
            return missed ? Phrase{"{0} misses a draw", "{0}, 비길 기회를 놓쳤어요"}
                          : Phrase{"{0} allows a draw", "{0}, 무승부를 허용했어요"};
        }
        if (reason.kind == Reason::Kind::Allows)
            return {"{0} lets the opponent in", "{0}, 상대에게 틈을 줬어요"};
        return {"{0} misses a stronger move", "{0}, 더 좋은 수가 있었어요"};
    };
    const Language language = voice.language;
    std::string prize = tr(language, {"material", "기물"});
    if (language == Language::English && point.haul.is_the_exchange()) {
        prize = "the exchange";
    } else if (one_piece || a_pawn) {
        const bool own = one_piece && !missed && voice.reader == reason.position.turn();
        prize = tr(language, own ? Phrase{"your {}", "{}"} : Phrase{"a {}", "{}"},
                   piece_name(point.haul.won.front(), language));
    }
    return tr(language, phrase(), to_san_line(reason.position, {reason.played}), prize);
}

std::string advice_for(const Reason& reason, Language language) {
    using enum Slip::Kind;
    const auto say = [language](Phrase phrase) { return tr(language, phrase); };
    switch (reason.slip.kind) {
    case None:
    case Doomed: break;
    case Guarded:
        return say({"Before you take, see what can take back.",
                    "잡기 전에 무엇이 되잡을 수 있는지 보세요."});
    case Hangs:
        return say({"Before you let go of a piece, see what attacks its new square.",
                    "기물을 놓기 전에 그 칸을 노리는 상대 기물이 있는지 보세요."});
    case Outnumbered:
        return say({"Count the attackers and the defenders of the square.",
                    "그 칸을 노리는 기물과 지키는 기물을 세어 보세요."});
    case LeavesAttacked:
    case IgnoresThreat: return advice_for(Motif::IgnoredThreat, false, language);
    case Unguards:
        return say({"Before you move a piece, ask what it is guarding.",
                    "기물을 옮기기 전에 그 기물이 무엇을 지키고 있는지 보세요."});
    case OpensLine:
        return say({"Before you move a piece, see which line it opens.",
                    "기물을 옮기기 전에 어느 줄이 열리는지 보세요."});
    case LinesUp:
        return say({"Before a move, look along the lines through its new square.",
                    "두기 전에 그 칸을 지나는 가로, 세로, 대각선을 살펴보세요."});
    case BlocksRetreat: return advice_for(Motif::TrappedPiece, false, language);
    }
    const Sighting& idea = reason.point.idea;
    if (reason.point.motifs.empty() || idea.nuance == Nuance::Space ||
        idea.nuance == Nuance::Evades)
        return say(kCompareMoves);
    if (reason.kind == Reason::Kind::Concedes && idea.motif == Motif::Tempo) {
        return say({"Before a check or a capture, ask what you will do after the answer.",
                    "체크하거나 잡기 전에, 상대가 받은 뒤에 무엇을 할지 생각해 보세요."});
    }
    return advice_for(idea.motif, reason.kind == Reason::Kind::Misses, language);
}

std::string advice_for(Motif motif, bool missed, Language language) {
    return tr(language, advice_phrase(motif, missed));
}

}  // namespace madang::chess
