#include <SDL_events.h>

#include "engine/app/app.hpp"
#include "tests/games/wordle/scene/wordle_stage.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

// On day 0 the word of `ko` is 빼기: ㅂㅂㅏㅣㄱㅣ.
void open_hangul(WordleStage& stage) {
    stage.launch({{"--book", "ko"}, {"--date", "2021-06-19"}});
}

TEST_CASE("a new player starts in the book of their language, with its rules") {
    WordleStage stage({.language = Language::Korean});
    stage.open(*stage.game);
    stage.settle();
    CHECK(stage.shows("한글 워들"));
    CHECK(stage.shows("자모 여섯 개로 된 명사"));

    stage.type("rk");
    stage.settle();
    CHECK(stage.depth() == 1);
    CHECK_THAT(stage.reading(), ContainsSubstring("1번째 줄 2번째 칸: ㅏ"));

    stage.close_all();
    stage.open(*stage.game);
    stage.settle();
    CHECK(stage.depth() == 1);
}

TEST_CASE_METHOD(WordleStage, "Hangul is typed by key, clicked or pasted, and each row is spelt") {
    open_hangul(*this);
    type("dlsrk");
    CHECK(shows("인가"));
    click("key.ㄴ");
    guess({""});
    CHECK(row_colours(0, 6) == "-Y-YY-");
    CHECK(shows("인간"));

    paste("crane");
    CHECK(toast() == "Use only Hangul");
    paste("공장");
    guess({""});
    CHECK(row_colours(1, 6) == "Y---Y-");

    guess({"Qorl"});
    CHECK(shows("[빼기] ppaegi · noun"));
    ctrl('c');
    CHECK_THAT(clipboard(), StartsWith("한글 워들 #0 3/6\n\n⬜🟨⬜🟨🟨⬜\n"));
}

TEST_CASE("on a phone the Hangul board is centred, over a phone's own keys") {
    WordleStage stage({.language = Language::Korean, .size = {390, 844}});
    open_hangul(stage);
    stage.guess({"dlsrks"});
    const Rect row = stage.rect_of("words");
    CHECK(row.center().x == Approx(195).margin(1));
    CHECK(row.w > 350);
    CHECK(stage.rect_of("key.ㅔ").y == stage.rect_of("key.ㅂ").y);
    CHECK(stage.rect_of("key.ㅋ").x == Approx(stage.rect_of("key.ㄴ").x).margin(1));
    CHECK(stage.rect_of("key.enter").w > 1.5F * stage.rect_of("key.ㅋ").w);
    for (const char* key : {"key.ㅂ", "key.ㅂ", "key.ㅐ", "key.ㄱ", "key.ㅣ"}) stage.click(key);
    CHECK(stage.shows("빼기"));
}

TEST_CASE_METHOD(WordleStage, "a jamo goes by its key's place, whatever letter the layout has") {
    open_hangul(*this);
    SDL_Event event{.type = SDL_KEYDOWN};
    event.key.keysym = {.scancode = SDL_SCANCODE_R, .sym = 'p'};  // Dvorak
    SDL_PushEvent(&event);
    step();
    CHECK_THAT(reading(), ContainsSubstring("Row 1, tile 1: ㄱ\n"));
}

TEST_CASE_METHOD(WordleStage, "each book keeps its own game and draft, and the choice is kept") {
    launch();
    guess({"crane"});
    type("sm");
    click("title");
    CHECK(shows("Today: 1 of 6 tries used"));
    click("book.ko5");
    CHECK(row_colours(0) == ".....");
    type("tk");

    launch();
    CHECK(shows("Hangul Wordle 5"));
    CHECK(shows("사"));
    click("title");
    click("book.en");
    guess({"irk"});
    CHECK(shows("Solved in 2"));
}

TEST_CASE_METHOD(WordleStage, "only a practice word can be given up") {
    launch_small();
    click("options");
    CHECK_FALSE(enabled("give_up"));
    press(Key::Escape);
    click("mode.practice");
    click("options");
    click("give_up");
    click("confirm");
    settle();
    CHECK(shows("Not this time. It was "));
    CHECK(shows("In your notebook"));
}

TEST_CASE("a toast stays clear of the rows in use, and of a phone's header") {
    const Language language = GENERATE(Language::English, Language::Korean);
    const WindowSize size = GENERATE(as<WindowSize>(), kDesignWindow,
                                     madang::testing::kSmallestWindow, kSmallestUpright);
    WordleStage stage({.language = language, .size = size});
    stage.launch({{"--book", "en"}});
    stage.guess({"crane"});
    stage.click("options");
    stage.click("hard");
    stage.advance(300ms);

    // The toast is drawn last, and the board's first tile is the first grey one.
    const auto& commands = stage.app().picture().commands;
    const auto tile = std::ranges::find(commands, rgb(0x70747C), &DrawCommand::color);
    const auto toast = std::ranges::find(commands.rbegin(), commands.rend(), DrawCommand::Kind::Box,
                                         &DrawCommand::kind);
    REQUIRE(toast->color == kLightTheme.ink);
    if (size.width > kSmallestUpright.width) {
        CHECK(toast->target.y + toast->target.h <= tile->target.y);
    } else {
        CHECK(toast->target.y >= tile->target.y + (2 * tile->target.h));
    }
}

}  // namespace
}  // namespace madang::wordle::testing
