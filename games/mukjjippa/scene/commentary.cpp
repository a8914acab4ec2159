#include "games/mukjjippa/scene/commentary.hpp"

#include "engine/core/unicode.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

constexpr std::array kOpeningCalls{Phrase{"One", "가위"}, Phrase{"Two", "바위"},
                                   Phrase{"Go!", "보!"}};

std::string capitalised(Phrase word, Language language) {
    std::string text = tr(language, word);
    if (text.front() >= 'a' && text.front() <= 'z') text.front() -= 'a' - 'A';
    return text;
}

// The attacker calls their own hand.
std::string attackers_call(Phase phase, Throw hands, Language language) {
    const Hand hand = phase == Phase::PlayerAttacks ? hands.player : hands.computer;
    return capitalised(hand_chant(hand), language);
}

Phrase outcome_of(const Table& table, Side side) {
    const bool series = table.series_winner && table.setup.matches > 1;
    if (table.setup.two_players || side == Side::Computer) {
        if (series) return {"{} wins the series!", "{} 최종 승리!"};
        return table.match_winner ? Phrase{"{} wins!", "{} 승리!"}
                                  : Phrase{"{} attacks!", "{} 공격!"};
    }
    if (series) return {"You win the series!", "최종 승리!"};
    return table.match_winner ? Phrase{"You win!", "이겼다!"} : Phrase{"You attack!", "내 공격!"};
}

Phrase task(const Table& table) {
    if (table.slip == Slip::WrongKey)
        return {"Only 1, 2 and 3 are hands.", "1, 2, 3만 낼 수 있어요."};
    if (table.match_winner)
        return {"Choose a hand to open the next match.", "하나를 내면 다음 판이 시작돼요."};
    if (table.phase == Phase::Opening) {
        if (table.setup.timed)
            return {"Choose a hand before the third beat.", "세 번째 박자 전에 뭘 낼지 고르세요."};
        if (table.last_turn) return {"Throw again.", "한 번 더 내요."};
        return table.setup.two_players
                   ? Phrase{"The hands open once both have chosen.", "둘 다 고르면 손을 내요."}
                   : Phrase{"Whoever wins attacks first.", "이기면 먼저 공격해요."};
    }
    if (table.setup.two_players)
        return {"Equal hands win it for the attacker.", "손이 같으면 공격한 쪽이 이겨요."};
    return table.phase == Phase::PlayerAttacks
               ? Phrase{"Throw the same hand to win.", "같은 걸 내면 이겨요."}
               : Phrase{"Don't throw the same hand.", "같은 걸 내면 져요."};
}

std::string cause_of(const Turn& turn, Language language) {
    if (!turn.hands) return tr(language, {"A foul.", "반칙이에요."});
    const auto [player, computer] = *turn.hands;
    // Once somebody attacks, Korean knows the hands only by their chants.
    const bool chanted = language == Language::Korean && turn.phase != Phase::Opening;
    const auto name = [chanted](Hand hand) { return chanted ? hand_chant(hand) : hand_name(hand); };
    if (player == computer) {
        return tr(language, {"Both threw {}.", "둘 다 {}!"}, name(player).in(language));
    }
    const bool won = beats(player, computer);
    return tr(language, {"{} beats {}.", "{}[이|가] {}[을|를] 이겼어요."},
              capitalised(name(won ? player : computer), language),
              name(won ? computer : player).in(language));
}

}  // namespace

Phrase side_name(Side side, const Setup& setup) {
    if (setup.two_players)
        return side == Side::Player ? Phrase{"Red", "빨강"} : Phrase{"Blue", "파랑"};
    if (setup.live && side == Side::Computer) return {"Friend", "친구"};
    return side == Side::Player ? Phrase{"You", "나"} : Phrase{"Computer", "컴퓨터"};
}

std::string hand_title(Hand hand, Language language) {
    return capitalised(hand_name(hand), language);
}

std::string hand_label(Hand hand, Phase phase, Language language) {
    if (phase == Phase::Opening) return hand_title(hand, language);
    return capitalised(hand_chant(hand), language) + " · " + tr(language, hand_name(hand));
}

std::string opponent_name(const Setup& setup, Language language) {
    if (setup.two_players) return tr(language, kTwoPlayers);
    if (setup.live) return tr(language, {"Live", "실시간 대결"});
    return tr(language, setup.opponent() ? level_name(setup.level) : kScripted);
}

std::string opponent_note(const Setup& setup, Language language) {
    if (setup.live) return opponent_name(setup, language);
    if (setup.two_players)
        return tr(language, {"Red and Blue, on one device", "한 기기에서 빨강 대 파랑"});
    constexpr std::array kNotes{Phrase{"It throws at random", "아무거나 내는 상대"},
                                Phrase{"It spots simple habits", "단순한 버릇을 알아채는 상대"},
                                Phrase{"It remembers how you play", "내 버릇을 기억하는 상대"}};
    return tr(language, setup.opponent()
                            ? kNotes.at(static_cast<size_t>(setup.level))
                            : Phrase{"It follows a script", "정해진 순서대로 내는 상대"});
}

std::string series_name(int matches, Language language) {
    if (matches == 1) return tr(language, {"One match", "단판"});
    if (language == Language::English) return "Best of " + with_commas(matches);
    return with_commas(matches) + "판 " + with_commas(matches / 2 + 1) + "선승";
}

std::string score_line(int player, int computer, Language language, const Setup& setup) {
    return fmt::format("{} {} : {} {}", side_name(Side::Player, setup).in(language),
                       with_commas(player), with_commas(computer),
                       side_name(Side::Computer, setup).in(language));
}

std::string headline(const Table& table, Language language) {
    if (table.slip == Slip::Late) return tr(language, {"Late!", "늦었다!"});
    if (const auto side = table.leader())
        return tr(language, outcome_of(table, *side), side_name(*side, table.setup).in(language));
    return tr(language, table.last_turn ? Phrase{"A tie!", "비겼다!"}
                                        : Phrase{"Rock, paper, scissors!", "가위바위보!"});
}

std::string advice(const Table& table, Language language) {
    if (table.series_winner && table.last_turn->match.winner() != table.series_winner)
        return tr(language, {"The series was left before its end.", "도중에 한쪽이 나갔어요."});
    if (table.series_winner) return cause_of(*table.last_turn, language);
    return tr(language, task(table));
}

std::string report(const Table& table, Language language) {
    const bool has_cause = table.last_turn && table.slip == Slip::None;
    const std::string text =
        (has_cause ? cause_of(*table.last_turn, language) + " " : "") + headline(table, language);
    return table.series_winner ? text : text + " " + advice(table, language);
}

Phrase effect_of(const Turn& turn, const Setup& setup) {
    const bool player = turn.match.attacker() == Side::Player;
    if (!turn.match.attacker()) return {"Tie", "비김"};
    if (setup.two_players && turn.match.winner())
        return player ? Phrase{"Red wins", "빨강 승리"} : Phrase{"Blue wins", "파랑 승리"};
    if (setup.two_players)
        return player ? Phrase{"Red attacks", "빨강 공격"} : Phrase{"Blue attacks", "파랑 공격"};
    if (setup.live && !player)
        return turn.match.winner() ? Phrase{"Friend wins", "친구 승리"}
                                   : Phrase{"Friend attacks", "친구 공격"};
    if (turn.match.winner()) {
        return player ? Phrase{"You win", "내 승리"} : Phrase{"Computer wins", "컴퓨터 승리"};
    }
    return player ? Phrase{"You attack", "내 공격"} : Phrase{"Computer attacks", "컴퓨터 공격"};
}

std::string throw_line(const Turn& turn, const Setup& setup, int number, Language language) {
    const std::string hands = turn.hands ? hand_title(turn.hands->player, language) + " : " +
                                               hand_title(turn.hands->computer, language)
                                         : tr(language, {"Foul", "반칙"});
    return fmt::format("{}. {} · {}", number, hands, tr(language, effect_of(turn, setup)));
}

std::string throw_list(const Table& table, std::span<const Turn> turns, Language language) {
    std::string text =
        fmt::format("{} · {} · {}", tr(language, kTitle), opponent_name(table.setup, language),
                    series_name(table.setup.matches, language));
    int number = 0;
    for (const Turn& turn : turns) text += "\n" + throw_line(turn, table.setup, ++number, language);
    return text;
}

std::string call(const Table& table, Instant now, Language language) {
    const int count = table.chant->call_at(now);
    if (table.phase == Phase::Opening) return tr(language, kOpeningCalls.at(count));
    if (count == Chant::kCalls) return tr(language, {"Now!", "지금!"});
    return attackers_call(table.phase, table.last_round->hands, language);
}

std::string earlier_calls(const Table& table, Instant now, Language language) {
    const bool chanting = table.chanting(now);
    if (!chanting && table.last_turn && !table.last_turn->hands)
        return tr(language, {"Foul!", "반칙!"});
    const std::optional<Round>& shown = chanting ? table.last_round : table.round_before;
    const bool just_thrown = table.slip == Slip::None && table.last_turn && table.last_turn->hands;
    if (!shown || (!chanting && !just_thrown)) return {};
    const Phase phase = chanting ? table.phase : table.last_turn->phase;
    const int count = chanting ? table.chant->call_at(now) : Chant::kCalls;
    if (phase == Phase::Opening || count == 0) return {};
    std::string word = attackers_call(phase, shown->hands, language) + ",";
    if (count == 1) return word;
    const std::string two = word + " " + ascii_lower(word);
    return chanting
               ? two
               : two + " " + ascii_lower(attackers_call(phase, *table.last_turn->hands, language)) +
                     "!";
}

}  // namespace madang::mukjjippa
