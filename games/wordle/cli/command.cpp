#include "games/wordle/cli/command.hpp"

#include "engine/core/unicode.hpp"
#include "games/common/challenge/console.hpp"
#include "games/wordle/cli/options.hpp"
#include "games/wordle/text/challenge.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

int set_word(const Invocation& call) {
    const std::string text = call.arguments.text("WORD").value_or("");
    const BookId id =
        book_source(call.arguments)
            .book.value_or(book_with(shape_of(trim(to_plain(text))).value_or(kFiveLetters)));
    const auto book = open_book({.book = id});
    if (!book) return call.console.error(describe(book.error(), call.console.language()));
    const auto word = Word::parse(trim(to_plain(text)), book->shape());
    if (!word) {
        return call.console.error(
            describe_argument("WORD", text, word.error(), book->shape(), call.console.language()));
    }
    return print_puzzle(call, kWordChallenge,
                        SetWord{id, book->find(*word).value_or(*word)}.terms());
}

}  // namespace

Command command() {
    return {
        .name = "wordle",
        .summary = {"Find the day's word, in English or Hangul, in six tries",
                    "오늘의 한글 또는 영어 단어를 여섯 번 안에 맞힙니다"},
        .examples = {"madang wordle --hard", "madang wordle --book ko",
                     "madang wordle --console --words words.txt --date 2022-02-26"},
        .options = game_options(),
        .run = play_on_console,
        .subcommands = {solve_command(), review_command(), define_command()},
    };
}

Command challenge_command() {
    return {.name = "wordle",
            .summary = {"Set a friend a word", "친구에게 단어 문제를 냅니다"},
            .examples = {"madang challenge wordle crane", "madang challenge wordle 마당"},
            .options = {{.name = "WORD",
                         .help = {"The answer, in the word list or not. It also chooses the book",
                                  "정답. 목록에 없어도 되며, 단어장도 여기에 맞춰 정합니다"},
                         .required = true},
                        game_options().front()},
            .run = set_word};
}

}  // namespace madang::wordle
