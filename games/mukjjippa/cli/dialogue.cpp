#include "games/mukjjippa/cli/command.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

Phrase prompt(Phase phase) {
    if (phase == Phase::Opening) {
        return {"Scissors (1), rock (2), paper (3)! <quit: 0> : ",
                "가위(1), 바위(2), 보(3)! <종료 : 0> : "};
    }
    if (phase == Phase::PlayerAttacks) {
        return {"[Your turn] Rock (1), scissors (2), paper (3)! <quit: 0> : ",
                "[사용자 턴] 묵(1), 찌(2), 빠(3)! <종료 : 0> : "};
    }
    return {"[Computer's turn] Rock (1), scissors (2), paper (3)! <quit: 0> : ",
            "[컴퓨터 턴] 묵(1), 찌(2), 빠(3)! <종료 : 0> : "};
}

Phrase result(Phase before, const Match& match) {
    const bool player = match.attacker() == Side::Player;
    if (!match.attacker()) return {"It's a tie!", "비겼습니다!"};
    if (before == Phase::Opening) {
        return player ? Phrase{"You won the throw!", "이겼습니다!"}
                      : Phrase{"You lost the throw!", "졌습니다!"};
    }
    if (match.winner()) {
        return player ? Phrase{"You win the match!", "사용자의 승리!"}
                      : Phrase{"The computer wins the match!", "컴퓨터의 승리!"};
    }
    return player ? Phrase{"It's your turn to attack.", "사용자의 턴입니다."}
                  : Phrase{"It's the computer's turn to attack.", "컴퓨터의 턴입니다."};
}

void show(Console& console, const Round& round) {
    const Language language = console.language();
    const bool chanted = round.phase != Phase::Opening && language == Language::Korean;
    const auto name = chanted ? hand_chant : hand_name;
    console.say({"You: {}, computer: {}", "사용자: {}, 컴퓨터: {}"},
                name(round.hands.player).in(language), name(round.hands.computer).in(language));
}

// The winner, or nobody if the player left.
std::optional<Side> play_match(Console& console, Opponent& opponent, Random& random) {
    Match match;
    while (!match.winner()) {
        const Phase phase = match.phase();
        const Hand computer = opponent.choose(phase, random);
        console.print(prompt(phase).in(console.language()));
        const std::optional<std::string> reply = console.read_line();
        if (!reply) {
            console.print_line();
            return std::nullopt;
        }
        if (reply == "0") {
            console.say({"Game over", "게임종료"});
            return std::nullopt;
        }
        const std::optional<Hand> player =
            reply->size() == 1 ? hand_for_key(phase, reply->front() - '0') : std::nullopt;
        if (!player) {
            console.say({"That is not a hand. Try again.", "잘못된 입력입니다. 다시 시도해주세요"});
            match.foul();
            continue;
        }
        const Round round{.phase = phase, .hands = {.player = *player, .computer = computer}};
        match.play(round.hands);
        opponent.observe(round);
        show(console, round);
        console.say(result(phase, match));
    }
    return match.winner();
}

}  // namespace

int play_on_console(const Invocation& invocation) {
    Console& console = invocation.console;
    const Options options = read_options(invocation.arguments, console.language()).value();
    const std::unique_ptr<Opponent> opponent =
        options.computer.empty() ? make_opponent(options.level.value_or(Level::Casual))
                                 : make_scripted_opponent(options.computer);
    const int matches = options.matches.value_or(1);
    int won = 0;
    for (int played = 1; played <= matches; ++played) {
        const std::optional<Side> winner = play_match(console, *opponent, invocation.random);
        if (!winner) break;
        if (winner == Side::Player) ++won;
        if (matches > 1) {
            console.say({"Score: you {}, computer {}", "점수: 사용자 {}, 컴퓨터 {}"}, won,
                        played - won);
        }
    }
    return kExitSuccess;
}

}  // namespace madang::mukjjippa
