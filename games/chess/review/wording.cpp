#include "games/chess/review/wording.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/notation/san.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

using Pieces = std::vector<PieceType>;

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

// "a rook", "two pawns", "a knight and a pawn"; at most two pieces.
std::string list_pieces(const Pieces& pieces, Language language) {
    const std::string name = piece_name(pieces.front(), language);
    if (pieces.size() == 1) {
        return pieces.front() == PieceType::Queen ? tr(language, {"the {}", "{}"}, name)
                                                  : tr(language, {"a {}", "{}"}, name);
    }
    if (pieces.front() == pieces.back()) return tr(language, {"two {}s", "{} 두 개"}, name);
    return tr(language, {"{} and a {}", "{}[과|와] {}"}, list_pieces({pieces.front()}, language),
              piece_name(pieces.back(), language));
}

// What changes hands, as the object of "wins" or "loses".
std::string name_haul(const Haul& haul, Language language) {
    const bool gain = haul.points > 0;
    const Pieces& more = gain ? haul.won : haul.lost;
    const Pieces& less = gain ? haul.lost : haul.won;
    if (haul.promotion || more.size() > 2 || less.size() > 2) {
        return tr(language, {"material", "기물"});
    }
    std::string prize = list_pieces(more, language);
    if (less.empty()) return prize;
    const std::string price = list_pieces(less, language);
    if (gain) return tr(language, {"{0} for {1}", "{1}[을|를] 내주고 {0}"}, prize, price);
    return tr(language, {"{0} for {1}", "{1}만 얻고 {0}"}, prize, price);
}

// A rook for a knight or a bishop. Korean has no everyday word for it and names the pieces.
std::string name_prize(const Haul& haul, Language language) {
    const bool exchange = std::abs(haul.points) == 2 && haul.won.size() == 1 &&
                          haul.lost.size() == 1 && !haul.promotion &&
                          std::max(haul.won.front(), haul.lost.front()) == PieceType::Rook;
    return exchange && language == Language::English ? "the exchange" : name_haul(haul, language);
}

std::string describe_worsening(const Reason& reason, const std::string& best, Language language,
                               Surface surface) {
    const std::size_t before = standing(reason.chances_before);
    const std::size_t after = standing(reason.chances_after);
    if (before == after) {
        return tr_on(surface, language,
                     {"Lowers the winning chances from {}% to {}%; {} was best.",
                      "승률이 {}%에서 {}%로 떨어지며, 최선은 {}입니다.",
                      "승률이 {}%에서 {}%로 떨어져요. 최선은 {}[이에요|예요]."},
                     std::lround(reason.chances_before), std::lround(reason.chances_after), best);
    }
    return tr_on(surface, language,
                 {"Turns {} position into {} one; {} was best.",
                  "{} 형세가 {} 형세로 바뀌며, 최선은 {}입니다.",
                  "{} 형세가 {} 형세로 바뀌어요. 최선은 {}[이에요|예요]."},
                 tr(language, kStandings[before]), tr(language, kStandings[after]), best);
}

}  // namespace

std::string label_name(Label label, Language language) {
    return tr(language, kLabelNames[label]);
}

std::string format_evaluation(ai::Score score, int decimals) {
    if (const std::optional<int> moves = ai::moves_to_mate(std::abs(score))) {
        if (*moves == 0) return score > 0 ? "1-0" : "0-1";
        return fmt::format("#{}", score > 0 ? *moves : -*moves);
    }
    std::string size = fmt::format("{:.{}f}", std::abs(score) / 100.0, decimals);
    if (size.find_first_not_of("0.") == std::string::npos) return size;
    return (score > 0 ? "+" : "-") + size;
}

std::string describe(const Reason& reason, Language language, Surface surface) {
    using enum Reason::Kind;
    const std::string line = to_san_line(reason.from, reason.proof);
    const auto mate = [&](Phrase phrase) {
        return tr_on(surface, language, phrase, line, reason.mate_in);
    };
    const auto material = [&](Phrase phrase) {
        return tr_on(surface, language, phrase, line, name_prize(reason.haul, language));
    };
    switch (reason.kind) {
    case AllowsMate:
        if (reason.mate_in == 1) {
            return tr_on(surface, language,
                         {"Allows mate in 1 with {}.", "{} 한 수에 체크메이트를 당합니다.",
                          "{} 한 수에 체크메이트를 당해요."},
                         line);
        }
        return mate({"Allows mate in {1} with {0}.", "{0}부터 {1}수 만에 체크메이트를 당합니다.",
                     "{0}부터 {1}수 만에 체크메이트를 당해요."});
    case MissesMate:
        if (reason.mate_in == 1) {
            return tr_on(surface, language,
                         {"Misses mate in 1 with {}.", "{} 한 수로 끝나는 체크메이트를 놓쳤습니다.",
                          "{} 한 수로 끝나는 체크메이트를 놓쳤어요."},
                         line);
        }
        return mate({"Misses mate in {1} with {0}.",
                     "{0}부터 {1}수 만에 끝나는 체크메이트를 놓쳤습니다.",
                     "{0}부터 {1}수 만에 끝나는 체크메이트를 놓쳤어요."});
    case Stalemates:
        return tr_on(surface, language,
                     {"Gives stalemate; {} was best.", "스테일메이트로 비기며, 최선은 {}입니다.",
                      "스테일메이트로 비겨요. 최선은 {}[이에요|예요]."},
                     line);
    case Hangs:
        if (reason.haul.lost.front() == PieceType::Pawn) {
            return material({"Hangs {1} to {0}.", "{0}에 {1}[을|를] 그냥 잃습니다.",
                             "{0}에 {1}[을|를] 그냥 잃어요."});
        }
        return tr_on(surface, language,
                     {"Hangs the {1} to {0}.", "{0}에 {1}[을|를] 그냥 잃습니다.",
                      "{0}에 {1}[을|를] 그냥 잃어요."},
                     line, piece_name(reason.haul.lost.front(), language));
    case AllowsFork:
        return material({"Allows a fork and loses {1} after {0}.",
                         "포크를 허용해 {0} 수순으로 {1}[을|를] 잃습니다.",
                         "포크를 허용해 {0} 수순으로 {1}[을|를] 잃어요."});
    case LosesMaterial:
        return material({"Loses {1} after {0}.", "{0} 수순으로 {1}[을|를] 잃습니다.",
                         "{0} 수순으로 {1}[을|를] 잃어요."});
    case MissesFork:
        return material({"Misses a fork: {} wins {}.",
                         "{} 수순으로 {}[을|를] 얻는 포크를 놓쳤습니다.",
                         "{} 수순으로 {}[을|를] 얻는 포크를 놓쳤어요."});
    case MissesMaterial:
        return material({"Misses {}, which wins {}.",
                         "{} 수순으로 {}[을|를] 얻을 기회를 놓쳤습니다.",
                         "{} 수순으로 {}[을|를] 얻을 기회를 놓쳤어요."});
    case Worsens: break;
    }
    return describe_worsening(reason, line, language, surface);
}

std::string too_long_to_review(Language language, Surface surface) {
    return tr_on(surface, language,
                 {"A game of more than {} moves cannot be reviewed.",
                  "{}수가 넘는 대국은 복기할 수 없습니다.", "{}수가 넘는 대국은 복기할 수 없어요."},
                 with_commas(kMaxReviewPlies / 2));
}

}  // namespace madang::chess
