// The real App on SDL's dummy video driver, driven by real SDL events under a fake clock.
//
//     Stage stage;
//     stage.open(*wordle::make_module());
//     stage.type("spill\n");
//     stage.settle();
//     CHECK(stage.shows("1/6"));
//
// Whenever a text overflows its box, the call that caused it throws. One Stage at a time.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/app/input.hpp"
#include "engine/app/window.hpp"
#include "engine/store/store.hpp"
#include "engine/ui/control_set.hpp"
#include "games/common/figures/upkeep.hpp"
#include "games/common/scene/game_module.hpp"
#include "tests/support/fake_clock.hpp"

namespace madang {
class App;
}

namespace madang::testing {

// The smallest with a desktop's layout.
inline constexpr WindowSize kSmallestWindow{640, 560};

struct StageOptions {
    Language language = Language::English;
    WindowSize size = kDesignWindow;
    bool dark_theme = false;
    std::uint64_t seed = 1;
    // By default the store is in memory.
    std::string data_folder;
};

// `{{"--date", "2022-02-26"}, {"--hard", ""}}`.
using OptionValues = std::vector<std::pair<std::string, std::string>>;

class Stage {
public:
    explicit Stage(const StageOptions& options = {});
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    [[nodiscard]] Context& context();
    [[nodiscard]] App& app() { return *app_; }
    [[nodiscard]] FakeClock& clock() { return clock_; }
    [[nodiscard]] Store& store() { return *store_; }

    // Over an empty first scene, which stands in for the menu.
    void open(std::unique_ptr<Scene> scene);
    // Throws the module's sentence if it refuses.
    void open(const GameModule& game, const OptionValues& options = {});
    // Closes every scene, as quitting does. The store stays.
    void close_all();
    // How many scenes are open: 1 for a game, 2 with a dialog over it.
    [[nodiscard]] int depth();

    void press(Key key, Modifiers modifiers = {});
    void ctrl(char letter);
    // Key by key; '\n' is Enter and '\b' Backspace.
    void type(std::string_view text);
    void paste(const std::string& text);
    void drop_file(const std::string& path);
    void drop_text(const std::string& text);
    // Leaves `text` unfinished, as an input method does with the last syllable.
    void compose(const std::string& text);
    // Presses Tab until the control has the focus, or throws.
    void tab_to(std::string_view id);
    // Tabs to the control and presses Enter.
    void activate(std::string_view id);

    // Scrolls the control into sight if need be. Throws if the top screen has no such control.
    void click(std::string_view id, MouseButton button = MouseButton::Left);
    void click_at(Vec2 point, MouseButton button = MouseButton::Left);
    void drag(Vec2 from, Vec2 to, MouseButton button = MouseButton::Left);
    void mouse_down(Vec2 point, MouseButton button = MouseButton::Left);
    void mouse_move(Vec2 point);
    void mouse_up(Vec2 point, MouseButton button = MouseButton::Left);
    void wheel(Vec2 point, int steps);
    void finger(Vec2 point, Pointer::Action action);
    void tap_at(Vec2 point);
    void tap(std::string_view id) { tap_at(rect_of(id).center()); }
    void long_press(Vec2 point);
    // In ten steps over `time`.
    void swipe(Vec2 from, Vec2 to, Duration time);
    // Lands while another finger is down.
    void other_finger(Vec2 point);
    void resize(WindowSize size);
    void set_hidden(bool hidden);
    // The loop sleeps, and is woken that much later with no word of why.
    void suspend(Duration time);

    // What a screen reader reads, a line for each item.
    [[nodiscard]] std::string reading();
    // Presses the item whose name is, or else starts, so, as a screen reader would, or throws.
    void press_named(std::string_view name);
    // What has been announced since the last call, a line each.
    [[nodiscard]] std::string heard();

    // One turn of the loop, with no time passing and no waiting for jobs.
    void step();
    void advance(Duration time);
    // Waits for every job, with no time passing.
    void finish_jobs();
    // Until jobs, timers and motion have all ended.
    void settle();

    // The lines of text on the visible scenes, joined by spaces so that wrapping does not matter.
    [[nodiscard]] std::string text();
    [[nodiscard]] bool shows(std::string_view part);
    [[nodiscard]] bool shows_sprite(std::string_view name);
    [[nodiscard]] std::string toast() { return context().last_toast.text; }
    [[nodiscard]] std::string clipboard();

    // The top screen's.
    [[nodiscard]] const ControlSet& controls();
    [[nodiscard]] bool has(std::string_view id) { return controls().find(id) != nullptr; }
    [[nodiscard]] bool enabled(std::string_view id) { return control(id).enabled; }
    [[nodiscard]] Rect rect_of(std::string_view id) { return control(id).rect; }

    // Lays the top screen out on phones, upright and sideways, and in windows up to 3840x2160.
    // Returns a line for each text that overflows, leaves the window, overlaps another or lacks a
    // glyph, and for each control that has no name or is too small for a finger; so CHECK that it
    // is empty, for every screen and dialog, in both languages. With MADANG_PICTURES set to a
    // folder, it leaves pictures there, of phones and a desktop in both themes.
    [[nodiscard]] std::string layout_faults();
    void screenshot(const std::string& path);

private:
    const PlacedControl& control(std::string_view id);

    FakeClock clock_;
    Random random_;
    std::unique_ptr<Store> store_;
    std::unique_ptr<App> app_;
    std::optional<FigureKeeper> figures_;
};

}  // namespace madang::testing
