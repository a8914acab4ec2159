#include "games/wordle/scene/help.hpp"

#include "games/common/scene/help_page.hpp"
#include "games/wordle/scene/tile.hpp"

namespace madang::wordle {
namespace {

constexpr TextStyle kBody{.size = 14};

struct Example {
    Phrase opening;
    const char* guess;  // It has a letter of each colour.
    const char* answer;
};

Example example_for(WordShape shape) {
    if (shape == kSixJamo) {
        return {{"Find the Korean noun of six jamo in six tries.",
                 "자모 여섯 개로 된 명사를 여섯 번 안에 맞혀 보세요."},
                "경찰",
                "과정"};
    }
    if (shape == kFiveJamo) {
        return {{"Find the Korean noun of five jamo in six tries.",
                 "자모 다섯 개로 된 명사를 여섯 번 안에 맞혀 보세요."},
                "수업",
                "사랑"};
    }
    return {{"Find the five-letter word in six tries.",
             "다섯 글자 영어 단어를 여섯 번 안에 맞혀 보세요."},
            "pedal",
            "plant"};
}

// The rules colour the example, so it cannot disagree with them.
void draw_example(Ui& ui, Rect& flow, const Row& row) {
    const float side = ui.layout.sideways() ? 32 : 44;
    draw_tile_row(ui, flow.cut_top(side, 14).centered(tile_row_width(side, row.guess.size()), side),
                  row);
    for (const auto& [mark, words] :
         {std::pair(Mark::Green, Phrase{"In the right place", "자리까지 맞아요"}),
          std::pair(Mark::Yellow, Phrase{"In the word, but elsewhere", "있지만 자리가 달라요"}),
          std::pair(Mark::Grey, Phrase{"Not in the word", "정답에 없어요"})}) {
        std::size_t place = 0;
        while (row.feedback[place] != mark) ++place;
        Rect line = flow.cut_top(28, 8).centered(tile_row_width(44, row.guess.size()), 28);
        draw_tile(ui, line.cut_left(28, 12), row.guess[place], mark);
        ui.canvas.text(line, ui.tr(words), {.fit = Fit::Shrink});
    }
}

}  // namespace

void draw_rules(Ui& ui, Rect& flow, WordShape shape, bool& in_full) {
    const Example example = example_for(shape);
    const Word guess = Word::parse(example.guess, shape).value();
    paragraph(ui, flow, ui.tr(example.opening), {.align = Align::Center});
    draw_example(ui, flow,
                 {guess, Feedback::of(guess, Word::parse(example.answer, shape).value())});
    if (shape.alphabet == Alphabet::Hangul) {
        paragraph(ui, flow,
                  ui.tr({"ㄲ is ㄱㄱ, ㅐ is ㅏㅣ and ㅘ is ㅗㅏ.",
                         "ㄲ은 ㄱㄱ, ㅐ는 ㅏㅣ, ㅘ는 ㅗㅏ로 나눠 써요."}),
                  {.size = 13, .color = ui.theme.soft_ink, .align = Align::Center}, 4);
    }
    if (!unfolds(ui, flow, in_full)) return;
    paragraph(ui, flow,
              ui.tr({"A letter is coloured only as often as the answer has it. Tap a row for "
                     "what its word means.",
                     "같은 글자를 두 번 써도 정답에 하나뿐이면 하나만 색이 들어요. 쓴 줄을 누르면 "
                     "단어의 뜻이 나와요."}),
              kBody, 8);
    paragraph(ui, flow,
              ui.tr({"A new word comes every midnight, and wins on consecutive days make a streak. "
                     "Practice and Archive games leave the streak alone. The title opens the other "
                     "word books.",
                     "새 단어는 매일 자정에 나오고, 날마다 맞히면 연속 기록이 쌓여요. 연습과 "
                     "지난 문제는 연속 기록에 영향을 주지 않아요. 제목을 누르면 다른 워들을 고를 "
                     "수 있어요."}),
              kBody, 8);
    paragraph(ui, flow,
              ui.tr({"In hard mode (under Options) every guess must use the letters revealed so "
                     "far, and keep those already in place.",
                     "옵션에서 하드 모드를 켜면 밝혀진 글자를 모두 써야 하고, 자리까지 맞힌 글자는 "
                     "그 자리에 두어야 해요."}),
              kBody);
    keys_section(ui, flow,
                 {{"Ctrl+H", {"A hint, one step at a time", "힌트를 한 단계씩 보기"}},
                  {"Ctrl+N", {"A new practice word", "새 단어로 연습"}},
                  {"Ctrl+C", {"Copy the result, to share it", "공유할 결과 복사"}}});
}

}  // namespace madang::wordle
