#include "games/chess/coach/review/wording.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/notation/san.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr Table<Label, Phrase, 5> kLabelNames{{{{"Best move", "최선의 수"},
                                                {"Good move", "좋은 수"},
                                                {"Inaccuracy", "부정확한 수"},
                                                {"Mistake", "실수"},
                                                {"Blunder", "블런더"}}}};

constexpr std::array<Phrase, 5> kStandings{{{"a losing", "지는"},
                                            {"a worse", "불리한"},
                                            {"a level", "대등한"},
                                            {"a better", "유리한"},
                                            {"a winning", "이기는"}}};
// The win percentages between them: about one pawn and three pawns either way.
constexpr std::array kStandingLimits{25.0, 41.0, 59.0, 75.0};

std::size_t standing(double chances) {
    return static_cast<std::size_t>(std::ranges::lower_bound(kStandingLimits, chances) -
                                    kStandingLimits.begin());
}

class Explainer {
public:
    Explainer(const Reason& reason, Voice voice)
        : reason_(reason), point_(reason.point), voice_(voice), language_(voice.language) {}

    [[nodiscard]] std::string sentences() const {
        std::string text;
        for (std::string sentence : {slip(), main_sentence(), sequel(), what_was_better()}) {
            if (sentence.starts_with("your ") || sentence.starts_with("the "))
                sentence[0] += 'A' - 'a';
            text += (text.empty() || sentence.empty() ? "" : " ") + sentence;
        }
        return text;
    }

private:
    template <class... Args>
    [[nodiscard]] std::string say(Phrase phrase, const Args&... args) const {
        return tr(language_, phrase, args...);
    }

    [[nodiscard]] std::string who(const Point& point) const {
        return side_name(point.from.turn(), voice_);
    }

    [[nodiscard]] std::string main_sentence() const {
        using enum Reason::Kind;
        if (reason_.kind == Worsens) return worsening() + best_answer();
        if (reason_.kind == Concedes) return concession();
        if (point_.mate_in > 0) return mate() + mate_pattern();
        if (point_.idea.motif == Motif::Intermezzo) {
            return say({"The move comes too soon: the right order is {}.",
                        "수순이 일렀습니다. 바른 순서는 {}입니다.",
                        "수순이 일렀어요. 바른 순서는 {}[이에요|예요]."},
                       key_moves(point_));
        }
        return reason_.kind == Allows ? chance_given(point_) : chance_missed(point_);
    }

    [[nodiscard]] std::string best_answer() const {
        if (point_.proof.empty()) return {};
        return say({" {} can answer {}.", " {} {}[으로|로] 받을 수 있습니다.",
                    " {} {}[으로|로] 받을 수 있어요."},
                   who(point_), key_moves(point_));
    }

    [[nodiscard]] static bool just_takes(const Point& point) {
        const Motif motif = point.idea.motif;
        return (motif == Motif::HangingPiece || motif == Motif::Material) && point.idea.ply == 0 &&
               (point.haul.points == 0 || wins_just_the_target(point));
    }

    [[nodiscard]] std::string chance_given(const Point& point) const {
        if (!just_takes(point)) {
            return say(
                {"{0} can play {1}, which {2}.", "{0} {1}[을|를] 둘 수 있습니다. {2} 수입니다.",
                 "{0} {1}[을|를] 둘 수 있어요. {2} 수예요."},
                who(point), key_moves(point), point_clause(point, voice_));
        }
        const Man target = point.idea.target;
        const std::string again =
            language_ == Language::English ? "it" : "그 " + piece_name(target.type(), language_);
        return say(
            {"{0} can take {2} with {1}.", "{0} {1}[으로|로] {2}[을|를] 잡습니다.",
             "{0} {1}[으로|로] {2}[을|를] 잡아요."},
            who(point), key_moves(point),
            reason_.slip.man == target && !reason_.slip.other ? again : owned_name(target, voice_));
    }

    [[nodiscard]] std::string chance_missed(const Point& point) const {
        if (just_takes(point)) {
            return say({"{0} could have taken {2} with {1}.",
                        "{0} {1}[으로|로] {2}[을|를] 잡을 수 있었습니다.",
                        "{0} {1}[으로|로] {2}[을|를] 잡을 수 있었어요."},
                       who(point), key_moves(point), owned_name(point.idea.target, voice_));
        }
        return say({"{0} could have played {1}, which {2}.",
                    "{0} {1}[을|를] 둘 수 있었습니다. {2} 수입니다.",
                    "{0} {1}[을|를] 둘 수 있었어요. {2} 수예요."},
                   who(point), key_moves(point), point_clause(point, voice_));
    }

    [[nodiscard]] std::string sequel() const {
        if (reason_.reply) return chance_given(*reason_.reply);
        if (reason_.mate_follows)
            return say({"Mate follows.", "그다음은 체크메이트입니다.", "그다음은 체크메이트예요."});
        if (point_.snag.empty()) return {};
        return say(
            {"{0} would fail to {1}, which {2}.", "{0}[으로|로] 잡으면 {2} {1}[이|가] 있습니다.",
             "{0}[으로|로] 잡으면 {2} {1}[이|가] 있어요."},
            to_san_line(point_.before_recapture, {point_.recapture}), key_moves(point_.snag[0]),
            point_clause(point_.snag[0], voice_));
    }

    [[nodiscard]] std::string what_was_better() const {
        const Position& position = reason_.position;
        const Move best = reason_.best;
        const bool speaks_for_itself = point_.mate_in > 0 || point_.haul.points > 0;
        if (!best.is_null() && best.to() == reason_.played.to() && position.is_capture(best) &&
            best.from() != reason_.played.from() && reason_.kind != Reason::Kind::Misses &&
            !(reason_.better &&
              (speaks_for_itself || reason_.better->idea.motif > Motif::Material))) {
            return say({"It was better to take with {}.", "{}[으로|로] 잡는 편이 나았습니다.",
                        "{}[으로|로] 잡는 편이 나았어요."},
                       man_name(Man::at(position.board(), best.from()), language_));
        }
        if (reason_.better) {
            return say({"Better was {0}, which {1}.", "{1} {0}[이|가] 나았습니다.",
                        "{1} {0}[이|가] 나았어요."},
                       key_moves(*reason_.better), point_clause(*reason_.better, voice_));
        }
        if (reason_.kind == Reason::Kind::Misses || speaks_for_itself || reason_.best.is_null())
            return {};
        return say(reason_.preventable
                       ? Phrase{"{} would have stopped that.", "{}[으로|로] 막을 수 있었습니다.",
                                "{}[으로|로] 막을 수 있었어요."}
                       : Phrase{"{} was best.", "최선은 {}입니다.", "최선은 {}[이에요|예요]."},
                   to_san_line(reason_.position, {reason_.best}));
    }

    [[nodiscard]] std::string mate() const {
        constexpr std::array<Phrase, 4> kMates{
            {{"{0} can give mate in 1 with {1}.", "{0} {1} 한 수로 체크메이트합니다.",
              "{0} {1} 한 수로 체크메이트해요."},
             {"{0} can force mate in {2} with {1}.", "{0} {1}부터 {2}수 만에 체크메이트합니다.",
              "{0} {1}부터 {2}수 만에 체크메이트해요."},
             {"{0} could have given mate in 1 with {1}.",
              "{0} {1} 한 수로 체크메이트할 수 있었습니다.",
              "{0} {1} 한 수로 체크메이트할 수 있었어요."},
             {"{0} could have forced mate in {2} with {1}.",
              "{0} {1}부터 {2}수 만에 체크메이트할 수 있었습니다.",
              "{0} {1}부터 {2}수 만에 체크메이트할 수 있었어요."}}};
        const int form =
            (reason_.kind == Reason::Kind::Misses ? 2 : 0) + (point_.mate_in > 1 ? 1 : 0);
        return say(kMates[form], who(point_), key_moves(point_), point_.mate_in);
    }

    [[nodiscard]] std::string mate_pattern() const {
        const Sighting& idea = point_.idea;
        if (!idea.actor || (idea.motif == Motif::Mate && point_.mate_in == 1)) return {};
        if (idea.motif == Motif::BackRankMate) {
            return say({" The king on {} is shut in on the back rank.",
                        " {}의 킹이 백 랭크에 갇혀 있습니다.", " {}의 킹이 백 랭크에 갇혀 있어요."},
                       square_name(idea.target.square));
        }
        constexpr Table<Motif, Phrase, 6> kPatterns{{{{"mate", "체크메이트"},
                                                      {"a back-rank mate", "백 랭크 메이트"},
                                                      {"a smothered mate", "스모더드 메이트"},
                                                      {"an Arabian mate", "아라비안 메이트"},
                                                      {"Anastasia's mate", "아나스타샤 메이트"},
                                                      {"Boden's mate", "보든 메이트"}}}};
        return say({" The {0} gives {2} on {1}.", " {0}[이|가] {1}에서 {2}로 끝냅니다.",
                    " {0}[이|가] {1}에서 {2}로 끝내요."},
                   piece_name(idea.actor.type(), language_), square_name(idea.actor.square),
                   tr(language_, kPatterns[idea.motif]));
    }

    [[nodiscard]] Phrase slip_phrase() const {
        using enum Slip::Kind;
        switch (reason_.slip.kind) {
        case None: break;
        case Hangs:
            return {"{0} is left hanging.", "{0}[을|를] 잡히는 자리에 두었습니다.",
                    "{0}[을|를] 잡히는 자리에 뒀어요."};
        case Guarded:
            return {"{5} was guarded.", "{5}[은|는] 보호받고 있었습니다.",
                    "{5}[은|는] 보호받고 있었어요."};
        case Doomed:
            return {"{0} is lost either way.", "{0}[은|는] 어차피 잡힙니다.",
                    "{0}[은|는] 어차피 잡혀요."};
        case Outnumbered:
            return {"{0} has {3} attackers and only {4} [defender|defenders].",
                    "{0}[을|를] 노리는 기물은 {3}개인데 지키는 기물은 {4}개뿐입니다.",
                    "{0}[을|를] 노리는 기물은 {3}개인데 지키는 기물은 {4}개뿐이에요."};
        case LeavesAttacked:
            return {"{0} was attacked, and still is.", "공격받던 {0}[을|를] 그대로 두었습니다.",
                    "공격받던 {0}[을|를] 그대로 뒀어요."};
        case IgnoresThreat:
            return {"There was a threat, and the move does not meet it.",
                    "이미 있던 위협을 막지 못했습니다.", "이미 있던 위협을 막지 못했어요."};
        case Unguards:
            return {"{0} was guarding {2}.", "{0}[이|가] {2}[을|를] 지키고 있었습니다.",
                    "{0}[이|가] {2}[을|를] 지키고 있었어요."};
        case OpensLine:
            return {"{0} was in the way of {5}.", "{0}[이|가] {5}의 길을 막고 있었습니다.",
                    "{0}[이|가] {5}의 길을 막고 있었어요."};
        case LinesUp:
            return {"{0} has stepped into line with {1}.",
                    "{0}[이|가] {1}[과|와] 한 줄에 섰습니다.",
                    "{0}[이|가] {1}[과|와] 한 줄에 섰어요."};
        case BlocksRetreat:
            return {"{0} takes away the retreat of {1}.", "{0}[이|가] {1}의 퇴로를 막았습니다.",
                    "{0}[이|가] {1}의 퇴로를 막았어요."};
        }
        return {"", ""};
    }

    [[nodiscard]] std::string slip() const {
        const Slip& slip = reason_.slip;
        return say(slip_phrase(), owned_name(slip.man, voice_), man_name(slip.other, language_),
                   slip.square == Square::None ? "" : square_name(slip.square), slip.attackers,
                   slip.defenders, owned_name(slip.other, voice_));
    }

    [[nodiscard]] Phrase trade_phrase() const {
        switch (point_.idea.nuance) {
        case Nuance::PawnEnding:
            return {"{2} traded the last pieces, for an unfavourable pawn ending.",
                    "{2} 마지막 기물을 맞바꿔 불리한 폰 엔드게임이 됩니다.",
                    "{2} 마지막 기물을 맞바꿔 불리한 폰 엔드게임이 돼요."};
        case Nuance::Behind:
            return {"{2} traded off a {0} while behind in material.",
                    "{2} 기물이 적은데도 {0}[을|를] 맞바꿨습니다.",
                    "{2} 기물이 적은데도 {0}[을|를] 맞바꿨어요."};
        case Nuance::Releases:
            return {"Trading pawns on {4} releases the tension, which helps the other side.",
                    "{4}에서 폰을 맞바꿔 상대를 편하게 해 줍니다.",
                    "{4}에서 폰을 맞바꿔 상대를 편하게 해 줘요."};
        case Nuance::WrongPiece:
            return {"{2} took on {4} with the wrong piece.",
                    "{2} {4}에서 잡을 기물을 잘못 골랐습니다.",
                    "{2} {4}에서 잡을 기물을 잘못 골랐어요."};
        default: break;
        }
        if (point_.idea.actor.type() == point_.idea.target.type()) {
            return {"{2} traded {0}s, which helps the other side.",
                    "{2} {0}[을|를] 맞바꿔 손해를 봅니다.", "{2} {0}[을|를] 맞바꿔 손해를 봐요."};
        }
        return {"{2} traded a {0} for {1}, which helps the other side.",
                "{2} {0}[을|를] {1}[과|와] 맞바꿔 손해를 봅니다.",
                "{2} {0}[을|를] {1}[과|와] 맞바꿔 손해를 봐요."};
    }

    [[nodiscard]] Phrase concession_phrase() const {
        switch (point_.idea.motif) {
        case Motif::Tempo:
            if (point_.idea.target) {
                return {"{1} is not worth the time that it takes.",
                        "{1}[을|를] 잡느라 시간을 잃습니다.", "{1}[을|를] 잡느라 시간을 잃어요."};
            }
            return {"The check achieves nothing.", "얻는 것이 없는 체크입니다.",
                    "얻는 것이 없는 체크예요."};
        case Motif::Outpost:
            return {"The move gives up {5}: no pawn can guard that square now.",
                    "이제 {5} 칸을 폰으로 지킬 수 없습니다.",
                    "이제 {5} 칸을 폰으로 지킬 수 없어요."};
        case Motif::Activity:
            return {"The {0} has little to do on {4}.", "{4}의 {0}[은|는] 할 일이 적습니다.",
                    "{4}의 {0}[은|는] 할 일이 적어요."};
        case Motif::Stalemate:
            return {"It is stalemate: {3} is not in check, and nothing can move.",
                    "{3}[이|가] 체크가 아닌데 둘 수가 없어 스테일메이트로 비깁니다.",
                    "{3}[이|가] 체크가 아닌데 둘 수가 없어 스테일메이트로 비겨요."};
        case Motif::Repetition:
            return {"The move allows a draw by repetition.",
                    "같은 국면이 세 번 나와 비기게 됩니다.", "같은 국면이 세 번 나와 비기게 돼요."};
        case Motif::UnsoundSacrifice:
            return {"{2} gave a {0} for {1}, and got too little for it.",
                    "{2} {1}[을|를] 잡으려고 {0}[을|를] 내줬지만 대가가 모자랍니다.",
                    "{2} {1}[을|를] 잡으려고 {0}[을|를] 내줬지만 대가가 모자라요."};
        case Motif::KingShelter:
            return {"The move loosens the pawns that shelter {1}.",
                    "{1}[을|를] 가려 주던 폰이 헐거워집니다.",
                    "{1}[을|를] 가려 주던 폰이 헐거워져요."};
        case Motif::Castling:
            return {"{2} moved the king, which can now never castle.",
                    "{2} 킹을 움직여 더는 캐슬링할 수 없습니다.",
                    "{2} 킹을 움직여 더는 캐슬링할 수 없어요."};
        case Motif::Trade: return trade_phrase();
        case Motif::KingActivity:
            return {"{2} took the king further from the play.",
                    "{2} 킹을 싸움에서 먼 곳으로 옮겼습니다.",
                    "{2} 킹을 싸움에서 먼 곳으로 옮겼어요."};
        default:
            if (point_.idea.nuance == Nuance::EarlyQueen) {
                return {"The queen comes out too early, and can be chased.",
                        "퀸이 너무 일찍 나와 쫓기기 쉽습니다.",
                        "퀸이 너무 일찍 나와 쫓기기 쉬워요."};
            }
            return {"The move spends time while {1} is still undeveloped.",
                    "{1}[을|를] 아직 전개하지 않은 채 한 수를 썼습니다.",
                    "{1}[을|를] 아직 전개하지 않은 채 한 수를 썼어요."};
        }
    }

    [[nodiscard]] std::string concession() const {
        const Sighting& idea = point_.idea;
        const Board& board = point_.from.board();
        return say(concession_phrase(), idea.actor ? piece_name(idea.actor.type(), language_) : "",
                   owned_name(idea.target, voice_), who(point_),
                   owned_name(Man::at(board, board.king(opposite(point_.from.turn()))), voice_),
                   square_name(reason_.played.destination()),
                   idea.target ? square_name(idea.target.square) : "");
    }

    [[nodiscard]] std::string worsening() const {
        const std::size_t before = standing(reason_.chances_before);
        const std::size_t after = standing(reason_.chances_after);
        const std::string mover = side_name(reason_.position.turn(), voice_);
        if (before == after) {
            return say({"{} let the winning chances fall from {}% to {}%.",
                        "{} 승률을 {}%에서 {}%로 떨어뜨렸습니다.",
                        "{} 승률을 {}%에서 {}%로 떨어뜨렸어요."},
                       mover, std::lround(reason_.chances_before),
                       std::lround(reason_.chances_after));
        }
        return say({"{} turned {} position into {} one.", "{} {} 형세를 {} 형세로 만들었습니다.",
                    "{} {} 형세를 {} 형세로 만들었어요."},
                   mover, tr(language_, kStandings[before]), tr(language_, kStandings[after]));
    }

    const Reason& reason_;
    const Point& point_;
    Voice voice_;
    Language language_;
};

}  // namespace

std::string label_name(Label label, Language language) {
    return tr(language, kLabelNames[label]);
}

std::string label_name(const Verdict& verdict, Language language) {
    return verdict.book ? tr(language, {"Book move", "정석"}) : label_name(verdict.label, language);
}

std::string format_evaluation(Score score, int decimals) {
    if (const std::optional<int> moves = moves_to_mate(std::abs(score))) {
        if (*moves == 0) return score > 0 ? "1-0" : "0-1";
        return fmt::format("#{}", score > 0 ? *moves : -*moves);
    }
    std::string size = fmt::format("{:.{}f}", std::abs(score) / 100.0, decimals);
    if (size.find_first_not_of("0.") == std::string::npos) return size;
    return (score > 0 ? "+" : "-") + size;
}

std::string describe(const Reason& reason, Voice voice) {
    return Explainer(reason, voice).sentences();
}

std::string too_long_to_review(Language language) {
    return tr(language,
              {"A game of more than {} moves cannot be reviewed.",
               "{}수가 넘는 대국은 복기할 수 없습니다.", "{}수가 넘는 대국은 복기할 수 없어요."},
              with_commas(kMaxReviewPlies / 2));
}

}  // namespace madang::chess
