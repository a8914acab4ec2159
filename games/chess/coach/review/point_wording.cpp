#include "games/chess/coach/review/point_wording.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

using Pieces = std::vector<PieceType>;

// "a rook", "two pawns", "a knight and a pawn". The dearest come first.
std::string list_pieces(std::span<const PieceType> pieces, Language language) {
    constexpr std::array<Phrase, 4> kCounts{{{"a {}", "{}"},
                                             {"two {}s", "{} 두 개"},
                                             {"three {}s", "{} 세 개"},
                                             {"several {}s", "{} 여러 개"}}};
    const PieceType first = pieces.front();
    const auto alike = static_cast<std::size_t>(std::ranges::count(pieces, first));
    std::string name =
        tr(language,
           first == PieceType::Queen && alike == 1 ? Phrase{"the {}", "{}"}
                                                   : kCounts[std::min(alike, kCounts.size()) - 1],
           piece_name(first, language));
    if (alike == pieces.size()) return name;
    return tr(language, {"{} and {}", "{}[과|와] {}"}, name,
              list_pieces(pieces.subspan(alike), language));
}

bool wins_the_like_of_the_target(const Point& point) {
    return std::ranges::count(point.haul.won, worth(point.idea.target.type()), worth) > 0;
}

// Too many moves to spell out.
bool is_drawn_out(const Point& point) {
    return point.idea.ply > (point.idea.motif == Motif::Material ? 4 : 6);
}

// {0} and {1} are the target and the other man, {2} the kind of the actor, {3} to {5} the squares
// of the actor and those two, and {6} a file.
std::string fill_in(Phrase phrase, const Point& point, Voice voice) {
    const Language language = voice.language;
    const Sighting& idea = point.idea;
    const auto square = [](Man man) {
        return man.square == Square::None ? std::string() : square_name(man.square);
    };
    const auto kind = [&](Man man) {
        return man ? piece_name(man.type(), language) : std::string();
    };
    return tr(language, phrase, idea.target ? owned_name(idea.target, voice) : square(idea.target),
              man_name(idea.other, language), kind(idea.actor), square(idea.actor),
              square(idea.target), square(idea.other),
              square(idea.target ? idea.target : idea.actor).substr(0, 1));
}

Phrase tactic_phrase(const Point& point) {
    const Sighting& idea = point.idea;
    switch (idea.motif) {
    case Motif::DoubleCheck: return {"gives a double check", "더블 체크로"};
    case Motif::DiscoveredAttack:
        if (idea.nuance == Nuance::Castles) return {"castles with check", "캐슬링하며 체크를 걸어"};
        if (idea.target.type() == PieceType::King) {
            return {"uncovers a check from the {2} on {3}",
                    "{3} {2}의 길을 여는 디스커버드 체크로"};
        }
        return {"uncovers the {2}'s attack on {0}", "{2}의 길을 열어 {0}[을|를] 공격해"};
    case Motif::Fork: return {"forks {0} and {1},", "{0}[과|와] {1}에 포크를 걸어"};
    case Motif::Skewer:
        return {"skewers {0}, with {1} behind it,", "{0}[과|와] 그 뒤 {1}에 스큐어를 걸어"};
    case Motif::TrappedPiece: return {"traps {0}", "{0}[을|를] 가둬"};
    case Motif::Pin:
        if (idea.actor.square == point.proof[idea.ply].to() && idea.payoff != idea.ply) {
            return {"pins {0} to {1}", "{0}[을|를] {1} 앞에 핀으로 묶어"};
        }
        if (idea.payoff != idea.ply)
            return {"attacks {0}, pinned to {1},", "{1} 앞에 핀으로 묶인 {0}[을|를] 공격해"};
        return {"uses the pin of {0} to {1}", "{0}[이|가] {1} 앞에 핀으로 묶인 것을 이용해"};
    case Motif::CapturingDefender:
        return {"takes {1}, the guard of {0},", "{0}[을|를] 지키던 {1}[을|를] 없애"};
    default: return {"draws {1} away from guarding {0},", "{0}[을|를] 지키던 {1}[을|를] 끌어내"};
    }
}

std::optional<Phrase> nuance_phrase(const Sighting& idea) {
    switch (idea.nuance) {
    case Nuance::Takes: return Phrase{"takes {0}", "{0}[을|를] 잡는"};
    case Nuance::Sacrifices:
        return Phrase{"gives up the {2} for {0}, to get at the king",
                      "{2}[을|를] 희생해 {0}[을|를] 잡고 킹을 노리는"};
    case Nuance::PawnEnding:
        return Phrase{"trades the last pieces, for a favourable pawn ending",
                      "마지막 기물을 맞바꿔 유리한 폰 엔드게임으로 가는"};
    case Nuance::Opposition:
        return Phrase{"takes the opposition", "킹끼리 마주 서는 오포지션을 잡는"};
    case Nuance::Evades:
        return Phrase{"is the safer way out of check", "체크를 더 안전하게 피하는"};
    case Nuance::Flees: return Phrase{"gets the {2} out of attack", "공격받는 {2}[을|를] 피하는"};
    case Nuance::Heads:
        return Phrase{"heads for {4} with the {2}", "{2}[을|를] {4}[으로|로] 보내려는"};
    case Nuance::Presses: return Phrase{"adds to the pressure on {0}", "{0}[을|를] 더 압박하는"};
    case Nuance::Frees: return Phrase{"opens a line for {0}", "{0}의 길을 여는"};
    case Nuance::Space:
        return Phrase{"gains space with the pawn on {3}", "{3}의 폰으로 공간을 넓히는"};
    default: return std::nullopt;
    }
}

Phrase plan_phrase(const Sighting& idea) {
    if (const std::optional<Phrase> phrase = nuance_phrase(idea)) return *phrase;
    switch (idea.motif) {
    case Motif::TrappedPiece: return {"leaves {0} no safe square", "{0}의 피할 곳을 없애는"};
    case Motif::DiscoveredAttack:
        return {"uncovers a check from the {2} on {3}",
                "{3} {2}의 길을 열어 디스커버드 체크를 거는"};
    case Motif::Stalemate: return {"forces a draw by stalemate", "스테일메이트로 비기는"};
    case Motif::Defence: return {"protects {0}", "{0}[을|를] 지키는"};
    case Motif::Activity:
        return {"gives the {2} more scope on {3}", "{2}[을|를] 더 활발한 {3}[으로|로] 옮기는"};
    case Motif::PerpetualCheck: return {"draws by perpetual check", "계속 체크를 걸어 비기는"};
    case Motif::Promotion: return {"promotes the pawn on {3}", "{3}에서 폰을 승격시키는"};
    case Motif::MateThreat: return {"threatens mate on {5}", "{5}에서 체크메이트를 노리는"};
    case Motif::PassedPawn:
        if (idea.target) return {"makes a passed pawn on {4}", "{4}에 패스트 폰을 만드는"};
        return {"pushes the passed pawn on to {3}", "패스트 폰을 {3}까지 미는"};
    case Motif::KingShelter: return {"breaks up the pawns in front of {0}", "{0} 앞의 폰을 허무는"};
    case Motif::KingAttack:
        if (idea.other.type() == PieceType::King) {
            return {"drives {0} from {4} with check", "체크로 {0}[을|를] {4}에서 몰아내는"};
        }
        if (idea.other) {
            return {"brings the {2} to join {1} against {0}",
                    "{2}[을|를] 데려와 {1}[과|와] 함께 {0}[을|를] 노리는"};
        }
        return {"starts to chase {0} with checks", "{0}[을|를] 연속 체크로 몰아가는"};
    case Motif::Castling:
        if (idea.target)
            return {"makes {0} move before it has castled", "{0}[을|를] 움직이게 해 캐슬링을 막는"};
        return {"castles the king into safety", "캐슬링으로 킹을 안전하게 하는"};
    case Motif::Pin: return {"pins {0} to {1}", "{0}[을|를] {1} 앞에 핀으로 묶는"};
    case Motif::Trade:
        if (idea.actor.type() == idea.target.type())
            return {"trades {2}s on good terms", "{2}[을|를] 유리하게 맞바꾸는"};
        return {"trades a {2} for {0}", "{2}[을|를] {0}[과|와] 맞바꾸는"};
    case Motif::PawnBreak: return {"is a pawn break against {0}", "{0}[을|를] 겨냥한 폰 브레이크"};
    case Motif::PawnStructure:
        return {"leaves doubled pawns on the {6}-file", "{6}파일에 더블 폰을 만드는"};
    case Motif::Invasion:
        return {"gets the {2} in behind the lines on {3}", "{2}[이|가] {3}까지 파고드는"};
    case Motif::Outpost:
        return {"puts a knight on {3}, where no pawn can attack it",
                "폰으로 쫓아낼 수 없는 {3}에 나이트를 두는"};
    case Motif::Tempo:
        if (idea.payoff) return {"threatens to win {0}", "{0}[을|를] 따내려는"};
        if (idea.other)
            return {"attacks both {0} and {1}", "{0}[과|와] {1}[을|를] 한꺼번에 공격하는"};
        if (idea.target.type() == PieceType::Pawn) return {"attacks {0}", "{0}[을|를] 공격하는"};
        return {"gains time by attacking {0}", "{0}[을|를] 공격하며 템포를 얻는"};
    case Motif::KingActivity:
        if (idea.target) return {"sends the king after {0}", "킹으로 {0}[을|를] 잡으러 가는"};
        return {"brings the king into play on {3}", "킹을 {3}[으로|로] 내보내 싸움에 쓰는"};
    case Motif::OpenFile:
        return {"takes the open {6}-file with a rook", "룩으로 열린 {6}파일을 차지하는"};
    case Motif::Development: return {"develops the {2} to {3}", "{2}[을|를] {3}[으로|로] 전개하는"};
    default:
        if (idea.target) return {"challenges {0} in the centre", "중앙에서 {0}에 맞서는"};
        return {"takes the centre with a pawn on {3}", "{3}의 폰으로 중앙을 차지하는"};
    }
}

}  // namespace

std::string man_name(Man man, Language language) {
    if (!man) return {};
    const std::string name = piece_name(man.type(), language);
    if (man.type() == PieceType::King) return tr(language, {"the {}", "{}"}, name);
    return tr(language, {"the {0} on {1}", "{1}의 {0}"}, name, square_name(man.square));
}

std::string side_name(Color side, Voice voice) {
    if (voice.reader == side) return tr(voice.language, {"You", "내가"});
    if (voice.reader && voice.language == Language::Korean) return "상대가";
    return tr(voice.language, {"{}", "{}[이|가]"}, color_name(side, voice.language));
}

std::string owned_name(Man man, Voice voice) {
    if (!man) return {};
    const Language language = voice.language;
    const Color side = color_of(man.piece);
    std::string owner = tr(language, {"{}'s", "{}의"}, color_name(side, language));
    if (voice.reader && language == Language::Korean) owner = "상대";
    if (voice.reader == side) owner = tr(language, {"your", "내"});
    const std::string name = piece_name(man.type(), language);
    if (man.type() == PieceType::King) return owner + ' ' + name;
    return tr(language, {"{0} {1} on {2}", "{0} {2} {1}"}, owner, name, square_name(man.square));
}

bool wins_just_the_target(const Point& point) {
    const Haul& haul = point.haul;
    const PieceType target = point.idea.target.type();
    if (!haul.lost.empty() || haul.won.size() != 1) return false;
    // Along the way a bishop may have been traded for a knight.
    return haul.won[0] == target ||
           (point.idea.motif == Motif::Material && worth(haul.won[0]) == worth(target));
}

std::string prize_name(const Point& point, Language language, bool target_was_named) {
    const Haul& haul = point.haul;
    if (language == Language::English) {
        if (target_was_named && wins_just_the_target(point)) return "it";
        // Korean has no everyday word for it, and names the pieces.
        if (haul.is_the_exchange()) return "the exchange";
    }
    if (haul.promotion && haul.won == Pieces{PieceType::Queen} &&
        haul.lost == Pieces{PieceType::Pawn})
        return tr(language, {"a new queen", "새 퀸"});
    // What is left after many more captures is not what the reader sees taken.
    const bool far_off = point.idea.motif <= Motif::Material &&
                         haul.plies > point.idea.payoff.value_or(point.idea.ply) + 5 &&
                         !wins_the_like_of_the_target(point);
    if (far_off || haul.promotion || haul.won.empty() || haul.won.size() + haul.lost.size() > 4)
        return tr(language, {"material", "기물"});
    std::string prize = list_pieces(haul.won, language);
    if (haul.lost.empty()) return prize;
    return tr(language, {"{0} for {1}", "{1}[을|를] 내주고 {0}"}, prize,
              list_pieces(haul.lost, language));
}

std::string key_moves(const Point& point) {
    const std::size_t plies = point.mate_in > 0 || is_drawn_out(point) ? 1 : point.idea.ply + 1;
    return to_san_line(point.from, Sequence(point.from, point.proof).first(plies).moves());
}

std::string point_clause(const Point& point, Voice voice) {
    const Language language = voice.language;
    const Motif motif = point.idea.motif;
    if (point.mate_in == 1) return tr(language, {"is checkmate", "체크메이트로 끝내는"});
    if (point.mate_in > 1) {
        return tr(language, {"forces mate in {}", "{}수 만에 체크메이트로 끝내는"}, point.mate_in);
    }
    if (is_drawn_out(point)) {
        return tr(language, {"goes on to win {0} in {1} moves", "{1}수 만에 {0}[을|를] 얻는"},
                  prize_name(point, language, false), (point.idea.ply / 2) + 1);
    }
    if (motif == Motif::Material && point.idea.nuance != Nuance::None)
        return fill_in(plan_phrase(point.idea), point, voice);
    const bool plain = motif == Motif::HangingPiece || motif == Motif::Material;
    if (plain && (point.haul.points == 0 || wins_just_the_target(point)))
        return fill_in({"wins {0}", "{0}[을|를] 따내는"}, point, voice);
    if (point.haul.points == 0 && point.idea.payoff && motif < Motif::Promotion) {
        std::string threat = fill_in(tactic_phrase(point), point, voice);
        if (threat.ends_with(',')) threat.pop_back();
        return tr(language, {"{}", "{} 기물을 노리는"}, threat);
    }
    if (point.haul.points == 0 || motif == Motif::Promotion)
        return fill_in(plan_phrase(point.idea), point, voice);
    const bool ends_on_target = motif == Motif::TrappedPiece || motif == Motif::DiscoveredAttack ||
                                motif == Motif::CapturingDefender || motif == Motif::Deflection ||
                                (motif == Motif::Pin && point.idea.payoff != point.idea.ply);
    const std::string prize = prize_name(point, language, ends_on_target);
    if (plain) {
        const std::string target = owned_name(point.idea.target, voice);
        if (Sequence(point.from, point.proof).promotes(point.idea.ply))
            return tr(language, {"takes {} and promotes", "{}[을|를] 잡으며 승격하는"}, target);
        return tr(language,
                  wins_the_like_of_the_target(point)
                      ? Phrase{"wins {0}", "{0}[을|를] 얻는"}
                      : Phrase{"takes {1} and in the end wins {0}",
                               "{1}[을|를] 잡고 끝내 {0}[을|를] 얻는"},
                  prize, target);
    }
    if (motif > Motif::Material) {
        return tr(language,
                  motif <= Motif::KingAttack
                      ? Phrase{"{0} and wins {1}", "{1}[을|를] 얻으면서 {0}"}
                      : Phrase{"{0} and in the end wins {1}", "{0} 수로, 끝내 {1}[을|를] 얻는"},
                  fill_in(plan_phrase(point.idea), point, voice), prize);
    }
    return tr(language, {"{} and wins {}", "{} {}[을|를] 얻는"},
              fill_in(tactic_phrase(point), point, voice), prize);
}

}  // namespace madang::chess
