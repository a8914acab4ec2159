#include "games/wordle/cli/command.hpp"

#include "games/wordle/cli/dialogue.hpp"
#include "games/wordle/cli/options.hpp"
#include "games/wordle/cli/review_command.hpp"
#include "games/wordle/cli/solve_command.hpp"

namespace madang::wordle {

Command command() {
    return {
        .name = "wordle",
        .summary = {"Find the day's word, in English or Hangul, in six tries",
                    "오늘의 한글 또는 영어 단어를 여섯 번 안에 맞힙니다"},
        .examples = {"madang wordle --hard", "madang wordle --book ko",
                     "madang wordle --console --words words.txt --date 2022-02-26"},
        .options = game_options(),
        .run = play_on_console,
        .subcommands = {solve_command(), review_command()},
    };
}

}  // namespace madang::wordle
