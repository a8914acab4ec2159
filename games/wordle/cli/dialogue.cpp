#include "games/common/challenge/console.hpp"
#include "games/wordle/cli/command.hpp"
#include "games/wordle/cli/options.hpp"
#include "games/wordle/rules/day.hpp"
#include "games/wordle/text/challenge.hpp"
#include "games/wordle/text/share.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

void print_rows(Console& console, const Game& game) {
    console.print_line();
    if (game.over()) {
        console.print_line(score_text(game));
        console.print_line();
    }
    console.print_line(square_grid(game.rows()));
    console.print_line();
    if (game.over() && !game.won()) {
        console.say({"The word was {}.", "정답은 {}입니다."}, game.answer().text());
    }
}

void play(Console& console, Game& game, const WordBook& book) {
    console.say({"Guess the WORDLE in 6 tries.", "WORDLE을 6번 만에 맞춰 보세요."});
    console.say({"The colours of the tiles show how close each guess was.",
                 "시도의 결과는 타일의 색 변화로 나타납니다."});
    while (!game.over()) {
        console.say({"Enter your guess.", "정답을 입력해 주세요."});
        const auto line = console.read_line();
        if (!line) return;
        if (const auto row = game.play(*line, book)) {
            print_rows(console, game);
        } else {
            console.error(describe(row.error(), console.language(), book.shape()));
        }
    }
}

}  // namespace

int play_on_console(const Invocation& invocation) {
    Console& console = invocation.console;
    const auto date = chosen_date(invocation.arguments, console.language());
    if (!date) return console.error(date.error());
    const auto book = chosen_book(invocation.arguments, console);
    if (!book) return console.error(book.error());

    const Word answer = book->answer_on(day_number(date->value_or(invocation.clock.today())));
    Game game(answer, invocation.arguments.has("--hard"));
    play(console, game, *book);
    return kExitSuccess;
}

int play_challenge_on_console(const Invocation& invocation, const Challenge& challenge) {
    Console& console = invocation.console;
    const std::optional<SetWord> set = SetWord::read(challenge);
    if (!set) return refuse_challenge(console);
    const auto book = open_book({.book = set->book});
    if (!book) return console.error(describe(book.error(), console.language()));
    console.print_line(console.tr(kChallenge) + ": " + console.tr(book_title(set->book)));
    Game game(set->word, false);
    play(console, game, *book);
    return game.over() ? print_reply(console, challenge, kWordChallenge, showing_of(game, false))
                       : kExitSuccess;
}

}  // namespace madang::wordle
