#include "games/wordle/scene/help.hpp"

#include "engine/ui/widgets.hpp"
#include "games/wordle/scene/tile.hpp"

namespace madang::wordle {
namespace {

constexpr TextStyle kBody{.size = 14};

// The rules colour the example, so it cannot disagree with them.
void draw_example(Ui& ui, Rect& flow, std::string_view guess, Phrase explanation) {
    const float tile = ui.layout.upright() ? 26 : 36;
    const Word word = Word::parse(guess).value();
    const std::string text = ui.tr(explanation);
    const float text_width = flow.w - tile_row_width(tile) - ui.layout.padding;
    const float text_height = ui.canvas.paragraph_height(text, text_width, kBody);
    Rect row = flow.cut_top(std::max(tile + 4, text_height), 6);
    const Rect words = row.cut_right(text_width).centered(text_width, text_height);
    draw_tile_row(ui, row.centered(row.w, tile),
                  {word, Feedback::of(word, Word::parse("plant").value())});
    ui.canvas.paragraph(words, text, kBody);
}

}  // namespace

void draw_rules(Ui& ui, Rect& flow) {
    paragraph(ui, flow,
              ui.tr({"Find the five-letter word in six tries. After each guess the tiles show how "
                     "close it was. Say the word is PLANT:",
                     "다섯 글자 영어 단어를 여섯 번 안에 맞혀 보세요. 단어를 입력하면 타일의 색이 "
                     "정답에 얼마나 가까운지 알려 줍니다. 정답이 PLANT라면:"}),
              kBody);
    draw_example(ui, flow, "house",
                 {"None of these letters is in the word.", "다섯 글자 모두 정답에 없습니다."});
    draw_example(ui, flow, "tiger",
                 {"T is in the word, but in another place.", "T는 정답에 있지만 자리가 다릅니다."});
    draw_example(
        ui, flow, "puppy",
        {"The first P is in the right place. The word has only one P, so the others are grey.",
         "첫 P는 자리까지 맞습니다. 정답에는 P가 하나뿐이라 나머지는 회색입니다."});
    draw_example(
        ui, flow, "plant",
        {"Every letter in its place: you win.", "모든 글자가 제자리에 놓이면 성공입니다."});
    flow.cut_top(6);
    paragraph(ui, flow,
              ui.tr({"A new word comes every midnight, and wins on consecutive days make a streak. "
                     "Practice and Archive games leave the streak alone.",
                     "새 단어는 매일 자정에 나오고, 날마다 맞히면 연속 기록이 쌓입니다. 연습과 "
                     "지난 문제는 연속 기록에 영향을 주지 않습니다."}),
              kBody, 8);
    paragraph(ui, flow,
              ui.tr({"In hard mode (under Options) every guess must use the letters revealed so "
                     "far, and keep those already in place.",
                     "옵션에서 하드 모드를 켜면 밝혀진 글자를 모두 써야 하고, 자리까지 맞힌 글자는 "
                     "그 자리에 두어야 합니다."}),
              kBody);
    if (ui.touch()) return;
    heading(ui, flow, ui.tr({"Keys", "단축키"}));
    key_line(ui, flow, "Ctrl+H", ui.tr({"A hint, one step at a time", "힌트를 한 단계씩 보기"}));
    key_line(ui, flow, "Ctrl+N", ui.tr({"A new practice word", "새 단어로 연습"}));
    key_line(ui, flow, "Ctrl+C", ui.tr({"Copy the result, to share it", "공유할 결과 복사"}));
}

}  // namespace madang::wordle
