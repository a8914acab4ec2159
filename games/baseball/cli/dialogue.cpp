#include "engine/core/unicode.hpp"
#include "games/baseball/cli/command.hpp"
#include "games/baseball/rules/game.hpp"
#include "games/baseball/rules/secret.hpp"
#include "games/baseball/text/challenge.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/challenge/console.hpp"

namespace madang::baseball {
namespace {

// Each step gives the status to exit with, or nothing to carry on.
using Exit = std::optional<int>;

Exit play_game(Console& console, Game& game) {
    const Variant variant = game.variant();
    while (game.phase() != Phase::Over) {
        console.say({"Enter your guess.", "숫자를 입력해주세요."});
        const std::optional<std::string> line = console.read_line();
        if (!line) return kExitSuccess;
        const auto guess = parse_code(*line, variant);
        if (!guess) return console.error(describe(guess.error(), variant, console.language()));
        game.play(Guess{*guess});
        console.print_line(describe(game.player_pitches().back().call, console.language()));
    }
    if (game.winner() != Winner::Player) return std::nullopt;
    console.say({"You got all {} digits! Game over", "{}개의 숫자를 모두 맞히셨습니다! 게임 종료"},
                variant.digits);
    return std::nullopt;
}

Exit ask_for_another(Console& console) {
    console.say({"Enter 1 to play again, or 2 to quit.",
                 "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요."});
    const std::optional<std::string> reply = console.read_line();
    if (!reply || reply == "2") return kExitSuccess;
    if (reply == "1") return std::nullopt;
    return console.error(console.tr({"The reply must be 1 (play again) or 2 (quit), not '{}'.",
                                     "1(새 게임) 또는 2(종료)만 입력할 수 있습니다: '{}'"},
                                    printable(*reply)));
}

}  // namespace

int play_on_console(const Invocation& invocation) {
    Console& console = invocation.console;
    const Options options = read_options(invocation.arguments, console.language()).value();
    console.say({"Let's play number baseball.", "숫자 야구 게임을 시작합니다."});
    SecretSource secrets(options.secrets);
    while (true) {
        Game game({.variant = options.variant,
                   .secret = secrets.next(options.variant, invocation.random)});
        if (const Exit status = play_game(console, game)) return *status;
        if (const Exit status = ask_for_another(console)) return *status;
    }
}

int play_challenge_on_console(const Invocation& invocation, const Challenge& challenge) {
    Console& console = invocation.console;
    const std::optional<Setup> setup = setup_in(challenge);
    if (!setup) return refuse_challenge(console);
    console.print_line(console.tr(kChallenge) + ": " +
                       describe(setup->variant, console.language()));
    Game game(*setup);
    if (const Exit status = play_game(console, game)) return *status;
    return print_reply(console, challenge, kCodeChallenge, showing_of(game, false));
}

}  // namespace madang::baseball
