#include "engine/app/app.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/text_field.hpp"
#include "tests/engine/ui/sandbox.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/stage/stage.hpp"

using namespace madang;
using testing::SandboxStage;
using testing::Stage;

TEST_CASE_METHOD(SandboxStage, "a button fires when pressed and released on it, if enabled") {
    open_buttons();
    stage.click("A");
    stage.click("B");
    stage.drag(stage.rect_of("C").center(), {600, 600});
    CHECK(log == "A");
}

TEST_CASE_METHOD(SandboxStage, "Tab and the arrows skip what is disabled") {
    open_buttons();
    for (const Key key : {Key::Tab, Key::Right, Key::Enter, Key::Down, Key::Space})
        stage.press(key);
    stage.press(Key::Tab, {.shift = true});
    stage.press(Key::Enter);
    CHECK(log == "CDC");
}

TEST_CASE_METHOD(SandboxStage, "typing takes Enter back from a focused button") {
    open_buttons();
    stage.tab_to("A");
    stage.type("x\n");
    CHECK(log == "x<enter>");
}

TEST_CASE_METHOD(SandboxStage, "a dialog keeps input from the screen below, except Ctrl+C") {
    open_buttons();
    const Vec2 covered = stage.rect_of("A").center();
    show_message(stage.context(), "Title", "Text");
    stage.settle();
    stage.type("x");
    stage.ctrl('c');
    stage.click_at(covered);
    CHECK(log == "<shortcut>");
    CHECK(stage.depth() == 1);
}

TEST_CASE_METHOD(SandboxStage, "a screen at rest asks for no frame and repaints nothing") {
    open_buttons();
    stage.advance(1s);
    CHECK_FALSE(stage.app().requests().motion);
    CHECK_FALSE(stage.app().requests().tick);
    CHECK_FALSE(stage.app().requests().text_input);
    CHECK_FALSE(stage.app().present());
    stage.mouse_move(stage.rect_of("A").center());
    CHECK(stage.app().present());
}

TEST_CASE_METHOD(SandboxStage, "a text field edits by character, word and selection, with undo") {
    open_field();
    stage.type("마당 yard\b\b");
    CHECK(field.text() == "마당 ya");
    stage.press(Key::Left, {.ctrl = true, .shift = true});
    stage.ctrl('x');
    stage.press(Key::Home);
    stage.press(Key::Right);
    stage.ctrl('v');
    CHECK(field.text() == "마ya당 ");
    stage.ctrl('z');
    CHECK(field.text() == "마당 ");
    stage.paste(std::string(1000, 'x'));
    CHECK(field.text() == "마당 ");
}

TEST_CASE_METHOD(SandboxStage, "a text field scrolls to its caret, and an idle caret sleeps") {
    open_field();
    stage.paste("start" + std::string(500, '-') + "end");
    CHECK(stage.shows("end"));
    stage.press(Key::Home);
    CHECK(stage.shows("start"));
    const Rect box = stage.rect_of("field");
    stage.drag({box.x + 2, box.y + 20}, {box.x + 45, box.y + 20});
    CHECK(field.buffer().selected_text() == "start");
    CHECK(stage.app().requests().tick);
    stage.advance(10s);
    CHECK_FALSE(stage.app().requests().tick);
}

TEST_CASE_METHOD(SandboxStage, "a scroll view follows the wheel and the focus") {
    open([this](Ui& ui) {
        scroll.draw(ui, "list", {20, 20, 200, 200}, [this](Ui& inner, Rect& flow) {
            for (char c = 'a'; c <= 'z'; ++c) button(inner, flow.cut_top(40), logging({'#', c}));
        });
    });
    CHECK_FALSE(stage.shows("#z"));
    stage.tab_to("#z");
    stage.settle();
    CHECK(stage.shows("#z"));
    stage.click("#a");
    CHECK(log == "#a");
}

TEST_CASE_METHOD(SandboxStage, "a syllable is composed in its place, over the selection") {
    open_field();
    stage.type("가을밤");
    stage.press(Key::Left);
    stage.press(Key::Left, {.shift = true});
    stage.compose("는");
    CHECK(field.text() == "가밤");
    CHECK(stage.shows("가는밤"));
}

TEST_CASE_METHOD(SandboxStage, "a click or a new dialog commits the syllable being composed") {
    open([this](Ui& ui) {
        field.draw(ui, {20, 20, 200, 40}, {.id = "field", .focus = Focus::Default});
        button(ui, {20, 100, 120, 40},
               {.id = "ok", .label = "OK", .on_press = [this] { log = field.text(); }});
    });
    stage.type("묘");
    stage.compose("책");
    stage.click("ok");
    CHECK(log == "묘책");

    stage.compose("들");
    show_message(stage.context(), "News", "");
    stage.step();
    CHECK(field.text() == "묘책들");
}

TEST_CASE_METHOD(SandboxStage, "a decomposed syllable is one step for the caret and Backspace") {
    open_field();
    stage.paste("\u1106\u1161\u11AF\u1111\u1161\u11AB");
    stage.press(Key::Left);
    stage.type("\b");
    CHECK(field.text() == "\u1111\u1161\u11AB");
}

TEST_CASE_METHOD(SandboxStage, "a paste that is too long for a field is refused aloud") {
    open_field();
    stage.paste(std::string(1001, 'x'));
    CHECK(field.text().empty());
    CHECK(stage.toast() == "That is too long for this box");
}
