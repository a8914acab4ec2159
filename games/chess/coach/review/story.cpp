#include "games/chess/coach/review/story.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/review/advice.hpp"
#include "games/chess/coach/review/wording.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/opponents/human/person.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kFewestMoments = 3;
constexpr std::size_t kMostFaults = 4;
// So many faults, and as many good moves, are put to the human model.
constexpr std::size_t kShortList = 5;
constexpr int kObscureShare = 4;
// Win percentages.
constexpr double kWinningChances = 75;
constexpr double kLosingChances = 25;

struct Candidate {
    std::size_t place;
    double weight;
    std::optional<Point> point{};  // Of a good move.
    int share = 0;
    int played_share = 0;
};

void keep_heaviest(std::vector<Candidate>& candidates, std::size_t most) {
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::weight);
    if (candidates.size() > most)
        candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(most), candidates.end());
}

void show(Moment& moment, const Point& point, Moment::Mark::Kind kind) {
    moment.from = point.from;
    moment.line = point.proof;
    if (point.proof.empty()) return;
    const Move first = point.proof.front();
    moment.marks.push_back({kind, first.from(), first.destination()});
    const Sighting& idea = point.idea;
    const bool both =
        idea.motif == Motif::Fork || idea.motif == Motif::Pin || idea.motif == Motif::Skewer;
    for (const Man man : {idea.target, both ? idea.other : Man{}}) {
        if (!man || point.from.at(man.square) != man.piece) continue;
        moment.marks.push_back({Moment::Mark::Kind::Aim, man.square, man.square});
        if (idea.ply == 0 && idea.actor && (both || idea.motif == Motif::DiscoveredAttack))
            moment.marks.push_back({Moment::Mark::Kind::Aim, idea.actor.square, man.square});
    }
}

class Teller {
public:
    explicit Teller(const StoryRequest& request)
        : request_(request),
          voice_(request.language, request.is_reader ? std::optional(request.side) : std::nullopt),
          turns_{Turn{request.start}},
          verdicts_(1) {
        for (std::size_t place = 1; place < request.review.positions.size(); ++place) {
            turns_.push_back(turns_.back());
            turns_.back().play(request.moves[place - 1]);
            verdicts_.push_back(judge_move(examined(place)));
        }
    }

    [[nodiscard]] Story tell() const {
        std::vector<Candidate> faults = shortlist(true);
        const std::vector<Candidate> finds = shortlist(false);
        const auto is_grave = [&](const Candidate& each) {
            return verdicts_[each.place].label >= Label::Mistake;
        };
        // Inaccuracies only make up the number.
        const auto slight = std::ranges::stable_partition(faults, is_grave);
        const std::size_t wanted =
            std::clamp(faults.size() - slight.size(), kFewestMoments - 1, kMostFaults);
        Story story{summary()};
        for (std::size_t i = 0; i < std::min(wanted, faults.size()); ++i)
            story.moments.push_back(fault_moment(faults[i]));
        for (std::size_t i = 0;
             i < finds.size() && (i == 0 || story.moments.size() < kFewestMoments); ++i)
            story.moments.push_back(good_moment(finds[i]));
        std::ranges::sort(story.moments, {}, &Moment::place);
        return story;
    }

private:
    [[nodiscard]] const Evaluation& at(std::size_t place) const {
        return *request_.review.positions[place];
    }
    [[nodiscard]] Move played(std::size_t place) const { return request_.moves[place - 1]; }
    [[nodiscard]] const Position& before(std::size_t place) const {
        return turns_[place - 1].position;
    }
    [[nodiscard]] bool is_own(std::size_t place) const {
        return before(place).turn() == request_.side;
    }
    [[nodiscard]] double chances(std::size_t place) const {
        return win_percent(for_side(request_.side, at(place).score));
    }
    [[nodiscard]] std::string move_name(std::size_t place) const {
        return to_san_line(before(place), {played(place)});
    }
    [[nodiscard]] Examined examined(std::size_t place, bool obscure = false) const {
        return {before(place), played(place), at(place - 1), at(place), turns_[place - 1].earlier,
                obscure};
    }

    [[nodiscard]] std::optional<Candidate> as_find(std::size_t place) const {
        const Verdict& verdict = verdicts_[place];
        const Move move = played(place);
        const Recent& recent = turns_[place - 1].recent;
        const bool takes_back = recent.lost != PieceType::None && recent.theirs.to() == move.to() &&
                                worth(recent.lost) >= worth(before(place).captured_by(move));
        if (!solves_puzzle(verdict) || move.is_null() || legal_moves(before(place)).size() < 2)
            return std::nullopt;
        std::vector<Move> line = at(place).line;
        line.insert(line.begin(), move);
        const Score has = for_side(request_.side, at(place).score);
        std::optional<Point> point = point_of(Sequence(before(place), line),
                                              has >= kSlowestMate ? *moves_to_mate(has - 1) : 0);
        // Most for seizing a chance that has just been given, and least for what plays itself.
        double weight = 1 + verdicts_[place - 1].drop + (verdict.label == Label::Best ? 3 : 0);
        if (point) weight += point->mate_in > 0 ? 12 : point->haul.points > 0 ? 8 : 2;
        if (takes_back || verdict.book || chances(place) < kLosingChances) weight /= 8;
        if (takes_back && point && point->mate_in == 0) point.reset();
        return Candidate{place, weight, std::move(point)};
    }

    // The player's faults that such players mostly avoid, or good moves that they mostly miss.
    [[nodiscard]] std::vector<Candidate> shortlist(bool faults) const {
        std::vector<Candidate> list;
        for (std::size_t place = 1; place < verdicts_.size(); ++place) {
            const std::optional<Reason>& reason = verdicts_[place].reason;
            if (!is_own(place) || faults != reason.has_value() || at(place - 1).line.empty())
                continue;
            if (!faults) {
                if (auto find = as_find(place)) list.push_back(*std::move(find));
                continue;
            }
            // The same chance, missed or given again, is one lesson.
            const std::optional<Reason>& last = verdicts_[place > 2 ? place - 2 : 0].reason;
            if (last && last->kind == reason->kind && !last->point.proof.empty() &&
                !reason->point.proof.empty() && last->point.proof[0] == reason->point.proof[0] &&
                place != turning_point())
                continue;
            const bool concrete = reason->point.mate_in > 0 || reason->point.haul.points > 0;
            list.push_back({place, (verdicts_[place].drop + 1) * (concrete ? 1.5 : 1) *
                                       (place == turning_point() ? 100 : 1)});
        }
        keep_heaviest(list, kShortList);
        for (Candidate& each : list) {
            const Move best = faults ? at(each.place - 1).line.front() : played(each.place);
            const std::vector<Inclination> moves =
                inclinations(turns_[each.place - 1], {request_.rating});
            const auto share_of = [&moves](Move move) {
                const auto found = std::ranges::find(moves, move, &Inclination::move);
                return found == moves.end() ? 0 : static_cast<int>(std::lround(100 * found->odds));
            };
            each.share = share_of(best);
            each.played_share = share_of(played(each.place));
            each.weight *= faults ? std::min(20 + each.share, 40) : 130 - each.share;
        }
        keep_heaviest(list, kShortList);
        return list;
    }

    [[nodiscard]] Moment fault_moment(const Candidate& fault) const {
        const std::size_t place = fault.place;
        const Reason reason = *judge_move(examined(place, fault.share < kObscureShare)).reason;
        Moment moment{.place = place,
                      .label = verdicts_[place].label,
                      .turning_point = place == turning_point(),
                      .title = fault_title(reason, voice_),
                      .sentence = describe(reason, voice_),
                      .advice = advice_for(reason, request_.language),
                      .best = reason.best,
                      .share = fault.share,
                      .played_share = fault.played_share};
        const bool punished = reason.kind == Reason::Kind::Allows;
        show(moment,
             punished || reason.kind == Reason::Kind::Misses
                 ? reason.point
                 : reason.better.value_or(Point{
                       .from = before(place),
                       .proof = Sequence(before(place), at(place - 1).line).first(3).moves()}),
             punished ? Moment::Mark::Kind::Threat : Moment::Mark::Kind::Better);
        return moment;
    }

    [[nodiscard]] Moment good_moment(const Candidate& find) const {
        const Language language = request_.language;
        const std::size_t place = find.place;
        const bool seizes = verdicts_[place - 1].label >= Label::Mistake;
        const bool is_book = verdicts_[place].book;
        const std::string who = side_name(request_.side, voice_);
        Moment moment{
            .place = place,
            .label = verdicts_[place].label,
            .turning_point = place == turning_point() + 1 && turning_point() > 0,
            .title = tr(language,
                        seizes    ? Phrase{"{} takes the chance", "{}, 기회를 잡았어요"}
                        : is_book ? Phrase{"{} is a book move", "{}, 정석대로 뒀어요"}
                                  : Phrase{"{} is a good move", "{}, 좋은 수예요"},
                        move_name(place)),
            .sentence =
                find.point
                    ? tr(language, {"{} found {}, which {}.", "{} {}[을|를] 찾았어요. {} 수예요."},
                         who, key_moves(*find.point), point_clause(*find.point, voice_))
                    : tr(language,
                         is_book
                             ? Phrase{"{} kept to a sound opening with {}.",
                                      "{} {}[으로|로] 무난하게 출발했어요."}
                             : Phrase{"{} found {}, and no move was clearly better.",
                                      "{} {}[을|를] 찾았어요. 이보다 뚜렷이 나은 수는 없었어요."},
                         who, move_name(place)),
            .advice =
                tr(language, seizes ? Phrase{"Keep asking what the last move has left loose.",
                                             "앞으로도 상대가 방금 둔 수의 빈틈부터 찾아보세요."}
                                    : Phrase{"Keep comparing two or three moves before you choose.",
                                             "앞으로도 두세 가지 수를 견주어 보고 고르세요."}),
            .best = played(place),
            .share = find.share};
        show(moment, find.point.value_or(Point{.from = before(place), .proof = {played(place)}}),
             Moment::Mark::Kind::Better);
        return moment;
    }

    // The winner by the result, or in a game without one by the last position: 1 for the player.
    [[nodiscard]] int outcome() const {
        const Result result = request_.result;
        if (result == Result::Draw) return 0;
        if (result != Result::Unfinished)
            return (result == Result::WhiteWins) == (request_.side == Color::White) ? 1 : -1;
        const double last = chances(verdicts_.size() - 1);
        return last >= kWinningChances ? 1 : last <= kLosingChances ? -1 : 0;
    }

    // The loser's last mistake in a game that could still be saved, or else their first; in a draw,
    // the last that let a win go. 0 if there is none.
    [[nodiscard]] std::size_t turning_point() const {
        std::size_t first = 0;
        for (std::size_t place = verdicts_.size(); place-- > 1;) {
            if (verdicts_[place].label < Label::Mistake || verdicts_[place].drop < 10) continue;
            const double had = is_own(place) ? chances(place - 1) : 100 - chances(place - 1);
            if (outcome() == 0 && had >= kWinningChances) return place;
            if (outcome() == 0 || is_own(place) != (outcome() < 0)) continue;
            if (had > kLosingChances + 10) return place;
            first = place;
        }
        return first;
    }

    // {0} is the player, {1} the turning point and {2} the opponent.
    [[nodiscard]] Phrase course() const {
        const std::size_t turn = turning_point();
        double most = 0;
        double least = 100;
        for (std::size_t place = 0; place < (turn > 0 ? turn : verdicts_.size()); ++place) {
            most = std::max(most, chances(place));
            least = std::min(least, chances(place));
        }
        const double last = chances(verdicts_.size() - 1);
        if (outcome() < 0 && last > 40)
            return {"{0} lost, though the last position was still playable.",
                    "{0} 졌지만, 마지막 국면은 아직 해 볼 만했어요."};
        if (outcome() > 0 && last < 60)
            return {"{0} won, though the last position was far from won.",
                    "{0} 이겼지만, 마지막 국면은 이긴 형세가 아니었어요."};
        if (turn == 0 && outcome() == 0)
            return {"Neither side let a win slip.", "어느 쪽도 이길 기회를 크게 놓치지 않았어요."};
        if (turn == 0) {
            return outcome() > 0
                       ? Phrase{"{0} built up the advantage little by little.",
                                "{0} 조금씩 우세를 쌓아 간 대국이에요."}
                       : Phrase{"No one move decided it: {2} gained ground little by little.",
                                "한 수로 갈린 대국은 아니에요. {2} 조금씩 앞서 나갔어요."};
        }
        if (outcome() == 0) {
            return is_own(turn) ? Phrase{"{0} had a winning game until {1}.",
                                         "{1} 전까지는 {0} 이기고 있었어요."}
                                : Phrase{"{0} had a lost game, and got away after {1}.",
                                         "{0} 지고 있었지만 {1} 덕분에 살아났어요."};
        }
        if (outcome() > 0) {
            return least <= kLosingChances
                       ? Phrase{"{0} came back from a lost position, and {1} decided the game.",
                                "{0} 지던 대국을 뒤집었어요. 승부는 {1}에서 갈렸어요."}
                       : Phrase{"{0} never had a lost position, and took over after {1}.",
                                "{0} 큰 위기 없이 두다가 {1} 뒤로 앞서 나갔어요."};
        }
        if (most < kWinningChances && least <= kLosingChances)
            return {"{0} had been in trouble before, but {1} lost it for good.",
                    "{0} 앞서도 위기를 겪었고, 승부는 {1}에서 갈렸어요."};
        return most >= kWinningChances
                   ? Phrase{"{0} had a winning game at one point, but {1} turned it for good.",
                            "{0} 한때 이기고 있었지만 {1}에서 승부가 넘어갔어요."}
                   : Phrase{"{0} stayed in the game until {1}.",
                            "{1} 전까지는 {0} 잘 버티고 있었어요."};
    }

    [[nodiscard]] std::string summary() const {
        const Language language = request_.language;
        int given = 0;
        int missed = 0;
        int grave = 0;
        for (std::size_t place = 1; place < verdicts_.size(); ++place) {
            if (!is_own(place) || verdicts_[place].label < Label::Mistake) continue;
            const Reason& reason = *verdicts_[place].reason;
            ++grave;
            if (reason.point.mate_in > 0 || reason.point.haul.points > 0)
                ++(reason.kind == Reason::Kind::Misses ? missed : given);
        }
        const Phrase lesson =
            grave == 0   ? Phrase{"{0} made no serious mistake.", "{0} 둔 수에 큰 실수는 없었어요."}
            : grave == 1 ? Phrase{"{0} made just one serious mistake.",
                                  "{0} 둔 수에 큰 실수는 하나뿐이었어요."}
            : given + missed == 0
                ? Phrase{"{0} made {1} serious mistakes, all of plan and not of tactics.",
                         "{0} 한 큰 실수 {1}번은 모두 전술보다 계획의 문제였어요."}
            : given == grave  ? Phrase{"{0} made {1} serious mistakes, and each allowed a tactic.",
                                      "{0} 한 큰 실수 {1}번은 모두 전술을 허용한 수였어요."}
            : missed == grave ? Phrase{"{0} made {1} serious mistakes, and each missed a tactic.",
                                       "{0} 한 큰 실수 {1}번은 모두 전술을 놓친 수였어요."}
            : given >= missed
                ? Phrase{"{0} made {1} serious mistakes, and {2} of them allowed a tactic.",
                         "{0} 한 큰 실수 {1}번 가운데 {2}번은 전술을 허용한 수였어요."}
                : Phrase{"{0} made {1} serious mistakes, and {3} of them missed a tactic.",
                         "{0} 한 큰 실수 {1}번 가운데 {3}번은 전술을 놓친 수였어요."};
        const std::string who = side_name(request_.side, voice_);
        return tr(language, course(), who, turning_point() > 0 ? move_name(turning_point()) : "",
                  side_name(opposite(request_.side), voice_)) +
               ' ' + tr(language, lesson, who, grave, given, missed);
    }

    const StoryRequest& request_;
    Voice voice_;
    std::vector<Turn> turns_;
    std::vector<Verdict> verdicts_;
};

}  // namespace

StoryRequest story_request(const GameTree& game, Review review, Color side, bool is_reader,
                           int rating, Language language) {
    std::vector<Move> moves;
    for (const NodeId id : game.main_line()) moves.push_back(game.node(id).move);
    // A review that ends before its game does says nothing of the result.
    const Result result =
        review.positions.size() > moves.size() ? game.result() : Result::Unfinished;
    return {game.start(),
            std::move(moves),
            result,
            std::move(review),
            side,
            is_reader,
            std::clamp(rating, kMinRating, kMaxRating),
            language};
}

Story story_of(const StoryRequest& request) {
    const auto& positions = request.review.positions;
    const bool has_gaps = std::ranges::any_of(positions, [](const auto& each) { return !each; });
    return positions.size() < 2 || has_gaps ? Story{} : Teller(request).tell();
}

}  // namespace madang::chess
