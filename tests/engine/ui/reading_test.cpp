#include <condition_variable>
#include <future>
#include <mutex>

#include "engine/app/app.hpp"
#include "tests/engine/ui/sandbox.hpp"
#include "tests/support/catch.hpp"

using namespace madang;
using testing::SandboxStage;

namespace {

// All that the voice was given.
class Listener {
public:
    void note(const std::string& text) {
        const std::scoped_lock lock(mutex_);
        heard_ += text;
        changed_.notify_all();
    }
    // Forgets what came up to it.
    bool hears(const std::string& text) {
        std::unique_lock lock(mutex_);
        const bool came =
            changed_.wait_for(lock, 20s, [&] { return heard_.find(text) != std::string::npos; });
        if (came) heard_.erase(0, heard_.find(text) + text.size());
        return came;
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string heard_;
};

class NotedVoice final : public platform::Voice {
public:
    explicit NotedVoice(Listener& listener) : listener_(listener) {}
    bool say(const std::string& text, const std::string& language) override {
        listener_.note(language + ": " + text + "\n");
        return true;
    }
    void hush() override {}

private:
    Listener& listener_;
};

void let_it_speak(testing::Stage& stage) {
    stage.clock().advance(1s);
    stage.app().frame();
}

}  // namespace

TEST_CASE_METHOD(SandboxStage, "a screen is read in order, whole, once, and with its title first") {
    open([this](Ui& ui) {
        scroll.draw(ui, "page", {0, 0, 200, 60}, [this](Ui& inner, Rect& flow) {
            heading(inner, flow, "Rules");
            paragraph(inner, flow, "A sentence that wraps and is mostly out of sight.");
            switch_row(inner, flow, {.id = "sound", .label = "Sound", .on = true});
            button(inner, flow.cut_top(40), logging("Go", false));
        });
        heading_text(ui, {300, 0, 200, 40}, "Sandbox", {}, Passage::Kind::Title);
    });
    CHECK(stage.reading() ==
          "Sandbox\nScrolling page\nRules\nA sentence that wraps and is mostly out of sight.\n"
          "Sound, switch, on\nGo, button, unavailable\n");
}

TEST_CASE_METHOD(SandboxStage, "text that is only spaces is not read") {
    open([](Ui& ui) {
        ui.canvas.text({0, 0, 200, 40}, "Before", {});
        ui.canvas.text({0, 50, 200, 40}, "  ", {});
    });
    CHECK(stage.reading() == "Before\n");
}

TEST_CASE_METHOD(SandboxStage, "the layout check fails on a control without a name") {
    open([](Ui& ui) { button(ui, {20, 20, 44, 44}, {.id = "mute", .icon = "close"}); });
    CHECK(stage.layout_faults().starts_with("360x560: no name: mute"));
}

TEST_CASE_METHOD(SandboxStage, "a screen reader reaches every row of a long list, one by one") {
    ListView list;
    open([&](Ui& ui) {
        list.draw(ui, {0, 0, 300, 200},
                  {.id = "list",
                   .count = 200,
                   .draw = [&](Rect row, int i) { ui.canvas.text(row, fmt::format("Row {}.", i)); },
                   .on_open = [this](int i) { log += std::to_string(i) + " "; },
                   .name = "Rows"});
    });
    for (int row = 0; row < 200; row += 25) stage.press_named(fmt::format("Row {}.", row));
    CHECK(log == "0 25 50 75 100 125 150 175 ");
}

TEST_CASE("Speak reads the focus, announcements and a dialog, and its cursor presses buttons") {
    Listener listener;
    SandboxStage sandbox;
    testing::Stage& stage = sandbox.stage;
    stage.app().narrator().open_voice = [&] { return std::make_unique<NotedVoice>(listener); };
    sandbox.open_buttons();
    stage.press(Key::F2);
    let_it_speak(stage);
    CHECK(listener.hears("en: Speak is on."));

    stage.press(Key::Tab);
    let_it_speak(stage);
    CHECK(listener.hears("en: A, button\n"));
    stage.press(Key::Down, {.ctrl = true});
    CHECK(listener.hears("en: B, button, unavailable\n"));
    stage.press(Key::Down, {.ctrl = true});
    stage.press(Key::Enter, {.ctrl = true});
    CHECK(sandbox.log == "C");

    stage.context().settings.language = Language::Korean;
    stage.context().toast("복사했습니다");
    let_it_speak(stage);
    CHECK(listener.hears("ko: 복사했습니다\n"));
    show_message(stage.context(), "제목", "본문");
    let_it_speak(stage);
    CHECK(listener.hears("ko: 제목\nko: 본문\nko: 확인, 버튼\n"));
}

TEST_CASE_METHOD(SandboxStage, "without a voice, Speak says what to install and turns itself off") {
    stage.app().narrator().open_voice = [] { return nullptr; };
    stage.press(Key::F2);
    while (stage.context().settings.speak) stage.step();
    CHECK(stage.toast().starts_with("This computer has no voice. Install "));
}

TEST_CASE_METHOD(SandboxStage, "a voice that never answers does not hold up the window") {
    std::promise<void> answer;
    stage.app().narrator().open_voice = [awaited = answer.get_future().share()] {
        awaited.wait();
        return nullptr;
    };
    stage.press(Key::F2);
    stage.step();
    REQUIRE(stage.app().narrator().wants_outline());
    stage.press(Key::F2);
    stage.step();
    CHECK_FALSE(stage.app().narrator().wants_outline());
    answer.set_value();
}
