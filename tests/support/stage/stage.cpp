#include "tests/support/stage/stage.hpp"

#include <SDL_events.h>
#include <SDL_hints.h>

#include <fstream>

#include "engine/app/app.hpp"
#include "engine/app/reciter.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/clipboard.hpp"
#include "engine/ui/screen.hpp"
#include "tests/support/stage/layout_check.hpp"
#include "tests/support/stage/sdl_input.hpp"

namespace madang::testing {
namespace {

constexpr int kMostTries = 2000;
constexpr std::array kPicturedWidths{390, 780, kDesignWindow.width};

class EmptyScreen final : public Screen {
public:
    using Screen::Screen;

private:
    void draw(Ui& /*ui*/) override {}
    void on_back() override {}
};

// Tests do not talk to the machine's own.
class SilentVoice final : public platform::Voice {
    bool say(const std::string& /*text*/, const std::string& /*language*/) override { return true; }
    void hush() override {}
};

[[noreturn]] void fail(std::string_view what, std::string_view name = {}) {
    throw std::runtime_error(std::string(what).append(name));
}

}  // namespace

Stage::Stage(const StageOptions& options)
    : random_(options.seed),
      store_(options.data_folder.empty() ? std::make_unique<Store>(clock_)
                                         : std::make_unique<Store>(options.data_folder, clock_)) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("MADANG_LOOPBACK_ONLY", "1", 1);
    const Settings settings{
        .language = options.language, .dark_theme = options.dark_theme, .sound = false};
    app_ = std::make_unique<App>(WindowOptions{options.size, RendererKind::Software}, settings,
                                 clock_, random_, *store_);
    figures_.emplace(*store_, context().jobs);
    Reciter::stand_in = [] { return std::make_unique<SilentVoice>(); };
    app_->narrator().open_voice = Reciter::stand_in;
    open(std::make_unique<EmptyScreen>(context()));
}

Stage::~Stage() = default;

Context& Stage::context() {
    return app_->context();
}

void Stage::open(std::unique_ptr<Scene> scene) {
    context().scenes.push(std::move(scene));
    step();
}

void Stage::open(const GameModule& game, const OptionValues& options) {
    Arguments arguments;
    for (const auto& [name, value] : options) arguments.add(name, value);
    Opened scene = game.open(context(), arguments);
    if (!scene) fail(scene.error());
    open(*std::move(scene));
}

void Stage::close_all() {
    context().scenes.return_to_root();
    step();
}

int Stage::depth() {
    return static_cast<int>(context().scenes.size()) - 1;
}

void Stage::press(Key key, Modifiers modifiers) {
    push_key(key, modifiers);
    step();
}

void Stage::ctrl(char letter) {
    push_character(static_cast<char32_t>(letter), {.ctrl = true});
    step();
}

void Stage::type(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); at += code_point_at(text, at).size) {
        const char32_t character = code_point_at(text, at).value;
        push_character(character == '\n' ? '\r' : character, {});
        step();
    }
}

void Stage::paste(const std::string& text) {
    set_clipboard_text(text);
    ctrl('v');
}

void Stage::drop_file(const std::string& path) {
    push_drop(path);
    step();
}

void Stage::drop_text(const std::string& text) {
    push_text_drop(text);
    step();
}

void Stage::compose(const std::string& text) {
    push_composition(text);
    step();
}

void Stage::tab_to(std::string_view id) {
    const auto arrived = [&] { return controls().focused() && controls().focused()->id == id; };
    for (std::size_t left = controls().all().size(); !arrived(); --left) {
        if (left == 0) fail("Tab does not reach ", id);
        press(Key::Tab);
    }
}

void Stage::activate(std::string_view id) {
    tab_to(id);
    press(Key::Enter);
}

const ControlSet& Stage::controls() {
    return dynamic_cast<const Screen&>(*context().scenes.top()).controls();
}

const PlacedControl& Stage::control(std::string_view id) {
    const PlacedControl* found = controls().find(id);
    if (found == nullptr) fail("The top screen has no control ", id);
    return *found;
}

void Stage::click(std::string_view id, MouseButton button) {
    for (int tries = 0; !control(id).contains(rect_of(id).center()); ++tries) {
        if (tries == 100) fail("Cannot scroll to ", id);
        const Vec2 middle = control(id).clip.center();
        wheel(middle, rect_of(id).center().y > middle.y ? 1 : -1);
    }
    click_at(rect_of(id).center(), button);
}

void Stage::click_at(Vec2 point, MouseButton button) {
    mouse_down(point, button);
    mouse_up(point, button);
}

void Stage::drag(Vec2 from, Vec2 to, MouseButton button) {
    mouse_down(from, button);
    mouse_move(mix(from, to, 0.5F));
    mouse_move(to);
    mouse_up(to, button);
}

void Stage::mouse_move(Vec2 point) {
    push_motion(point * (1 / app_->window().points_per_unit()));
    step();
}

void Stage::mouse_down(Vec2 point, MouseButton button) {
    push_motion(point * (1 / app_->window().points_per_unit()));
    push_button(point * (1 / app_->window().points_per_unit()), button, true);
    step();
}

void Stage::mouse_up(Vec2 point, MouseButton button) {
    push_button(point * (1 / app_->window().points_per_unit()), button, false);
    step();
}

void Stage::wheel(Vec2 point, int steps) {
    mouse_move(point);
    push_wheel(steps);
    step();
}

void Stage::finger(Vec2 point, Pointer::Action action) {
    push_finger(point * (1 / app_->window().points_per_unit()), action);
    step();
}

void Stage::tap_at(Vec2 point) {
    finger(point, Pointer::Action::Down);
    finger(point, Pointer::Action::Up);
}

void Stage::long_press(Vec2 point) {
    finger(point, Pointer::Action::Down);
    advance(600ms);
    finger(point, Pointer::Action::Up);
}

void Stage::swipe(Vec2 from, Vec2 to, Duration time) {
    constexpr int kSteps = 10;
    finger(from, Pointer::Action::Down);
    for (int done = 1; done <= kSteps; ++done) {
        clock_.advance(time / kSteps);
        finger(mix(from, to, static_cast<float>(done) / kSteps), Pointer::Action::Move);
    }
    finger(to, Pointer::Action::Up);
}

std::string Stage::reading() {
    std::string lines;
    for (const auto& item : app_->outline().items)
        lines += describe(item, context().language()) + "\n";
    return lines;
}

void Stage::press_named(std::string_view name) {
    for (const bool whole : {true, false}) {
        for (const platform::OutlineItem& item : app_->outline().items) {
            const bool named = whole ? item.name == name : item.name.starts_with(name);
            if (item.role >= Role::Area || !named) continue;
            app_->obey({.id = item.id});
            return step();
        }
    }
    fail("A screen reader finds nothing named ", name);
}

std::string Stage::heard() {
    std::string lines;
    for (const std::string& line : std::exchange(context().announcements, {})) lines += line + "\n";
    return lines;
}

void Stage::resize(WindowSize size) {
    app_->window().resize(size);
    step();
}

void Stage::other_finger(Vec2 point) {
    const WindowSize size = app_->window().size();
    point = point * (1 / app_->window().points_per_unit());
    SDL_Event event{.tfinger = {.type = SDL_FINGERDOWN,
                                .x = point.x / static_cast<float>(size.width),
                                .y = point.y / static_cast<float>(size.height)}};
    SDL_PushEvent(&event);
    step();
}

void Stage::set_hidden(bool hidden) {
    const Uint8 change = hidden ? SDL_WINDOWEVENT_HIDDEN : SDL_WINDOWEVENT_SHOWN;
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = change}};
    SDL_PushEvent(&event);
    step();
}

void Stage::suspend(Duration time) {
    app_->frame();
    advance(time);
}

void Stage::step() {
    app_->step();
    if (!app_->picture().overflows.empty()) fail("Overflow: ", app_->picture().overflows.front());
}

void Stage::advance(Duration time) {
    clock_.advance(time);
    step();
}

void Stage::finish_jobs() {
    do {
        context().jobs.wait();
        step();
    } while (context().jobs.busy());
}

void Stage::settle() {
    for (int tries = 0; tries < kMostTries; ++tries) {
        finish_jobs();
        const auto due = app_->requests().motion;
        if (!due) {
            app_->present();
            return;
        }
        clock_.advance(std::max<Duration>(*due - clock_.now(), 50ms));
    }
    fail("The screen never comes to rest");
}

std::string Stage::text() {
    std::string all;
    for (const DrawCommand& command : app_->picture().commands) {
        if (command.kind == DrawCommand::Kind::Text) all += command.content + " ";
    }
    return all;
}

bool Stage::shows(std::string_view part) {
    return text().find(part) != std::string::npos;
}

bool Stage::shows_sprite(std::string_view name) {
    return std::ranges::any_of(app_->picture().commands, [&](const DrawCommand& command) {
        return command.kind == DrawCommand::Kind::Sprite && command.content == name;
    });
}

std::string Stage::clipboard() {
    return clipboard_text();
}

std::string Stage::layout_faults() {
    // Growing the window closes a drawer, so the small sizes come first.
    const WindowSize original = app_->window().size();
    const bool reduced = std::exchange(context().settings.reduce_motion, true);
    const Toast toast = std::exchange(context().last_toast, {});
    const char* pictures = SDL_getenv("MADANG_PICTURES");
    static const std::uint64_t kRun = fresh_seed() % 10000;
    static int screens = 0;
    ++screens;
    std::string report;
    for (const WindowSize size : {kSmallestUpright,
                                  {360, 640},
                                  {390, 780},
                                  kSmallestSideways,
                                  {780, 360},
                                  kSmallestWindow,
                                  {880, 560},
                                  kDesignWindow,
                                  {3840, 2160}}) {
        app_->window().resize(size);
        app_->step();
        app_->step();
        for (const std::string& fault : find_layout_faults(*app_)) {
            report += fmt::format("{}x{}: {}\n", size.width, size.height, fault);
        }
        if (pictures == nullptr || std::ranges::count(kPicturedWidths, size.width) == 0) continue;
        for (int theme = 0; theme < 2; ++theme) {
            bool& dark = context().settings.dark_theme;
            screenshot(fmt::format("{}/{}x{}-{}-{}-{}-{:03}.png", pictures, size.width, size.height,
                                   language_code(context().language()), dark ? "dark" : "light",
                                   kRun, screens));
            dark = !dark;
            app_->step();
        }
    }
    context().settings.reduce_motion = reduced;
    context().last_toast = toast;
    app_->window().resize(original);
    app_->step();
    return report;
}

void Stage::screenshot(const std::string& path) {
    std::ofstream(path, std::ios::binary) << app_->window().encode_png(app_->picture());
}

}  // namespace madang::testing
