#include "engine/app/app.hpp"
#include "engine/ui/dialog.hpp"
#include "tests/engine/ui/sandbox.hpp"
#include "tests/support/catch.hpp"

using namespace madang;
using testing::SandboxStage;

namespace {

struct LongList : SandboxStage {
    LongList() {
        open([this](Ui& ui) {
            scroll.draw(ui, "page", {0, 0, 300, 400}, [this](Ui& inner, Rect& flow) {
                for (int row = 0; row < 100; ++row) {
                    button(inner, flow.cut_top(50), logging(std::to_string(row)));
                }
            });
        });
    }
};

}  // namespace

TEST_CASE("a window's size gives its form") {
    CHECK(Layout::of({0, 0, 360, 640}).size_class == SizeClass::Upright);
    CHECK(Layout::of({0, 0, 780, 360}).size_class == SizeClass::Sideways);
    CHECK(Layout::of({0, 0, 639.9F, 559.9F}).size_class == SizeClass::Narrow);
    CHECK(Layout::of({0, 0, 880, 560}).size_class == SizeClass::Wide);
}

TEST_CASE_METHOD(SandboxStage,
                 "a finger that just misses a small button presses it; a mouse does not") {
    open([this](Ui& ui) {
        button(ui, {100, 100, 24, 24}, logging("A"));
        button(ui, {134, 100, 24, 24}, logging("B"));
    });
    stage.click_at({110, 130});
    CHECK(log.empty());
    stage.tap_at({110, 130});
    stage.tap_at({131, 110});
    stage.tap_at({110, 140});
    CHECK(log == "AB");
}

TEST_CASE_METHOD(SandboxStage, "a tap leaves nothing hovered") {
    bool hovered = false;
    open([&](Ui& ui) { hovered = button(ui, {20, 20, 100, 44}, logging("A")).hovered; });
    stage.finger({50, 40}, Pointer::Action::Down);
    CHECK(hovered);
    stage.finger({50, 40}, Pointer::Action::Up);
    CHECK_FALSE(hovered);
}

TEST_CASE_METHOD(SandboxStage, "a long press does what a right click does, and no more") {
    open([this](Ui& ui) {
        Button both = logging("A");
        both.on_secondary = [this] { log += "<right>"; };
        button(ui, {20, 20, 100, 44}, both);
        button(ui, {20, 120, 100, 44}, logging("B"));
    });
    stage.long_press({50, 40});
    stage.long_press({50, 140});
    stage.tap("A");
    CHECK(log == "<right>BA");
}

TEST_CASE_METHOD(LongList,
                 "a list follows a slow finger, stays where it is left and presses nothing") {
    stage.swipe({100, 350}, {100, 150}, 2s);
    stage.settle();
    CHECK(scroll.offset() == 200);
    CHECK(log.empty());
    stage.tap_at({100, 25});
    CHECK(log == "4");
}

TEST_CASE_METHOD(LongList, "a flicked list glides on, comes to rest, and stops under a finger") {
    stage.swipe({100, 350}, {100, 150}, 100ms);
    stage.advance(100ms);
    const float under_way = scroll.offset();
    CHECK(under_way > 300);
    SECTION("left alone") {
        stage.settle();
        CHECK(scroll.offset() > 800);
        CHECK(scroll.offset() < 900);
    }
    SECTION("touched") {
        stage.tap_at({100, 200});
        stage.settle();
        CHECK(scroll.offset() == under_way);
        CHECK(log.empty());
    }
}

TEST_CASE_METHOD(SandboxStage,
                 "under a finger, text input is on only for a field that was tapped") {
    open_field();
    stage.tap_at({500, 500});
    CHECK_FALSE(stage.app().requests().text_input);
    stage.tap("field");
    CHECK(stage.app().requests().text_input);
    stage.type("ab\b");
    CHECK(field.text() == "a");
    stage.tap_at({500, 500});
    CHECK_FALSE(stage.app().requests().text_input);
}

TEST_CASE_METHOD(SandboxStage,
                 "a double tap neither presses nor closes what its first half opens") {
    open([this](Ui& ui) {
        button(ui, {20, 20, 100, 44}, {.id = "open", .label = "Open", .on_press = [this] {
                                           show_message(stage.context(), "Won", "Well played");
                                       }});
    });
    stage.tap_at({50, 40});
    stage.advance(200ms);
    stage.tap_at({58, 46});
    CHECK(stage.shows("Well played"));
    stage.advance(400ms);
    stage.tap_at({58, 46});
    CHECK_FALSE(stage.shows("Well played"));
}

TEST_CASE("a double click counts twice, but not on the screen or button that it brings up") {
    TouchGuard guard;
    std::string screen = "terms";
    const auto gets_through = [&](int clicks, const std::string& control) {
        const auto target_at = [&](Vec2 /*point*/) { return screen + control; };
        Pointer pointer{.action = Pointer::Action::Down, .position = {50, 40}, .clicks = clicks};
        const bool is_refused = guard.refuses(pointer, Instant(), target_at);
        pointer.action = Pointer::Action::Up;
        CHECK(guard.refuses(pointer, Instant(), target_at) == is_refused);
        return !is_refused;
    };
    CHECK(gets_through(1, "next"));
    CHECK(gets_through(2, "next"));
    CHECK_FALSE(gets_through(2, "hint"));
    CHECK(gets_through(1, "go"));
    screen = "lobby";
    CHECK_FALSE(gets_through(2, "leave"));
    CHECK(gets_through(1, "leave"));
}

TEST_CASE_METHOD(SandboxStage, "quick taps count on keys that stay, but not on one that appears") {
    open([this](Ui& ui) {
        button(ui, {20, 20, 30, 44}, logging("A"));
        button(ui, {52, 20, 30, 44}, logging(log.ends_with('B') ? "C" : "B"));
    });
    for (const float x : {45.F, 45.F, 57.F, 57.F}) stage.tap_at({x, 40});
    CHECK(log == "AAB");
}
