#include "games/mukjjippa/live/bout.hpp"

#include "engine/core/scan.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

using live::Who;
using Kind = live::Play::Kind;

constexpr int kLongestBout = 9;

std::optional<Hand> hand_in(std::string_view text) {
    return text.size() == 1 ? hand_for_letter(text[0]) : std::nullopt;
}

Phrase consequence_for_me(const Match& match) {
    if (match.winner())
        return match.winner() == Side::Player ? Phrase{"Your match.", "이번 판은 이겼습니다."}
                                              : Phrase{"Their match.", "이번 판은 졌습니다."};
    if (!match.attacker()) return {"Again.", "다시 냅니다."};
    return match.attacker() == Side::Player ? Phrase{"You attack.", "내가 공격합니다."}
                                            : Phrase{"They attack.", "친구가 공격합니다."};
}

}  // namespace

Bout::Bout(const live::Deal& given, int matches)
    : Round(given), played_{{.matches = matches, .live = true}} {}

std::unique_ptr<live::Round> Bout::dealt(const live::Deal& given) {
    const int matches = parse_number(given.terms, 1, kLongestBout).value_or(0);
    return matches % 2 == 1 ? std::make_unique<Bout>(given, matches) : nullptr;
}

bool Bout::take(Who who, const live::Play& play) {
    Fist& fist = fists_[who];
    if (play.kind == Kind::Hide && awaits(who)) {
        fist = {.is_closed = true, .hand = hand_in(play.secret)};
        return true;
    }
    if (play.kind != Kind::Show || !has_chosen(other(who)) || fist.is_open || is_over())
        return false;
    fist = {true, true, hand_in(play.secret)};
    if (!fist.hand) cheat_ = who;
    if (cheat_ || !fists_[other(who)].is_open) return true;
    played_.play(Throw{*fists_.mine.hand, *fists_.friends.hand});
    fists_ = {};
    return true;
}

std::optional<live::Play> Bout::owed(live::Timing /*timing*/) const {
    const bool is_due = my_choice() && !fists_.mine.is_open && has_chosen(Who::Friend);
    return is_due && !is_over() ? std::optional(live::Play{Kind::Show}) : std::nullopt;
}

bool Bout::awaits(Who who) const {
    return !is_over() && !has_chosen(who);
}

Outcome Bout::forfeit(Who leaver) {
    played_.series.award(leaver == Who::Me ? Side::Computer : Side::Player);
    return result();
}

Outcome Bout::result() const {
    if (cheat_) return won_by(other(*cheat_));
    const std::optional<Side> winner = played_.series.winner();
    return winner ? won_by(winner == Side::Player ? Who::Me : Who::Friend) : Outcome::Unfinished;
}

void Bout::keep(Store& store, const Clock& /*clock*/) const {
    if (is_over()) deal.keep(store, Form::write(played_));
}

live::Play Bout::play_of(Hand hand) {
    return {.kind = Kind::Hide, .secret = {letter_of(hand)}};
}

tl::expected<live::Play, std::string> Bout::read(std::string_view line, live::Timing /*timing*/,
                                                 Language language) const {
    std::optional<Hand> hand = hand_in(line);
    if (!hand)
        hand = hand_for_key(played_.series.next_phase(), parse_number<int>(line).value_or(0));
    for (const Hand each : kHands) {
        for (const Language tongue : {Language::English, Language::Korean}) {
            if (line == hand_name(each).in(tongue) || line == hand_chant(each).in(tongue))
                hand = each;
        }
    }
    if (hand) return play_of(*hand);
    return tl::unexpected(transcript(language).front());
}

std::vector<std::string> Bout::transcript(Language language) const {
    std::vector lines{tr(language, {"Enter rock, paper or scissors, or R, P or S.",
                                    "가위, 바위, 보 또는 S, R, P를 입력하세요."})};
    for (const Turn& turn : played_.turns) {
        lines.push_back(tr(language, {"You: {}. Friend: {}. {}", "나: {}. 친구: {}. {}"},
                           hand_name(turn.hands->player).in(language),
                           hand_name(turn.hands->computer).in(language),
                           consequence_for_me(turn.match).in(language)));
    }
    if (is_over()) lines.push_back(tr(language, live::verdict_of(outcome())));
    return lines;
}

}  // namespace madang::mukjjippa
