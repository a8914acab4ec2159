#include "engine/app/app.hpp"

#include <SDL.h>

#include <ranges>
#include <tuple>

#include "engine/app/sdl_events.hpp"
#include "engine/platform/devices.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/later.hpp"

namespace madang {
namespace {

constexpr Duration kFrameTime = 16ms;
constexpr Duration kSceneFade = 150ms;
// An outline costs a pass over the scenes, which motion cannot afford on every frame.
constexpr Duration kOutlineInterval = 120ms;

bool another_motion_follows() {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

bool interrupts_typing(const SDL_Event& event) {
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_DROPTEXT ||
           event.type == SDL_DROPFILE || event.type == SDL_QUIT ||
           (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

}  // namespace

App::App(const WindowOptions& window, const Settings& settings, const Clock& clock, Random& random,
         Store& store)
    : window_(window, typesetter_),
      presence_(clock),
      settings_(settings),
      audio_(settings_),
      jobs_(platform::wake_loop, platform::workers()),
      rooms_(store, clock),
      context_{.clock = clock,
               .presence = presence_,
               .random = random,
               .store = store,
               .settings = settings_,
               .scenes = scenes_,
               .jobs = jobs_,
               .audio = audio_,
               .rooms = rooms_},
      touch_(platform::viewport().value_or(platform::Viewport()).touch) {}

App::~App() {
    scenes_.clear();
}

void App::start_over(const std::function<void()>& meanwhile) {
    scenes_.clear();
    std::destroy_at(&rooms_);
    meanwhile();
    std::construct_at(&rooms_, context_.store, context_.clock);
}

void App::run_until_settled(Duration patience) {
    const Instant limit = context_.clock.now() + patience;
    platform::run_loop([&]() -> std::optional<platform::Pause> {
        auto pause = frame();
        const Duration left = limit - context_.clock.now();
        if (!pause || (!requests_.motion && !jobs_.busy()) || left <= 0ms) return std::nullopt;
        pause->most = std::min(left, pause->most.value_or(left));
        return pause;
    });
}

std::optional<platform::Pause> App::frame() {
    step();
    if (!running()) return std::nullopt;
    // A move that shows is a move that is kept.
    const bool was_held = std::exchange(held_, platform::is_writing_back());
    if (held_) return platform::Pause{};
    if (was_held && jobs_.busy()) platform::wake_loop();
    // The software renderer's vsync does not block, so the frame rate is capped here.
    const Instant next_frame = context_.clock.now() + kFrameTime;
    const bool painted = present();
    narrate();
    const Instant now = context_.clock.now();

    platform::Pause pause{.least = painted ? std::max(next_frame - now, 0ms) : 0ms};
    FrameRequests wake = requests_;
    if (wake.motion) wake.tick_at(*wake.motion);
    if (const auto due = rooms_.due()) wake.tick_at(*due);
    if (wake.tick) pause.most = std::max(*wake.tick, next_frame) - now;
    if (wake.tick) presence_.expect_frame(std::max(*wake.tick, next_frame));
    return pause;
}

void App::step() {
    presence_.expect_frame({});
    change_scenes();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) process(event);
    dispatch(keyboard_.take_text());
    for (const platform::OutlineRequest& request : narrator_.take_requests()) obey(request);
    narrator_.update();
    // A job that saves in every step would otherwise hold the picture back until its end.
    if (!held_) jobs_.deliver();
    if (!rooms_.is_idle()) call_if_arrived([this] { held_ ? rooms_.post() : rooms_.update(); });
    if (jobs_.take_breakdown()) {
        context_.toast(context_.tr({"The computer lost its train of thought. Your game is safe.",
                                    "컴퓨터가 생각하다 멈췄어요. 게임은 그대로 이어져요."}));
    }
    change_scenes();
    for (const auto& scene : scenes_.visible()) scene->update();
    change_scenes();
    lay_out();
}

void App::narrate() {
    const Instant now = context_.clock.now();
    if (narrator_.wants_outline() && now >= next_outline_) {
        next_outline_ = now + kOutlineInterval;
        // It is laid out later than the picture was, and might see a motion as over.
        const FrameRequests of_picture = requests_;
        narrator_.tell(outline());
        requests_ = of_picture;
    } else if (narrator_.wants_outline()) {
        requests_.tick_at(next_outline_);
    }
    narrator_.pass_on_announcements();
}

platform::Outline App::outline() {
    platform::Outline outline{.screen = screens_shown_};
    lay_out(&outline);
    return outline;
}

void App::obey(const platform::OutlineRequest& request) {
    if (scenes_.size() == 0) return;
    // Some controls are there only for a listener.
    std::ignore = outline();
    stale_ = true;
    pointer_in_use_ = false;
    scenes_.top()->obey(request);
    change_scenes();
}

bool App::present() {
    window_.set_cursor(requests_.cursor);
    const Color behind = (settings_.dark_theme ? kDarkTheme : kLightTheme).background;
    platform::set_surroundings(behind.r << 16U | behind.g << 8U | behind.b,
                               language_code(settings_.language));
    if (!scenes_.visible().empty()) {
        const std::string name = context_.tr({"Madang", "마당"});
        const std::string scene = scenes_.visible().front()->title();
        window_.set_title(scene.empty() ? name : scene + " – " + name);
    }
    return window_.present(picture_);
}

void App::process(const SDL_Event& raw) {
    if (Keyboard::handles(raw)) {
        // Whether a text field has the focus decides where the key goes.
        if (stale_) lay_out();
        return dispatch(keyboard_.translate(raw));
    }
    if (interrupts_typing(raw)) dispatch(keyboard_.finish_text());
    if (raw.type == SDL_WINDOWEVENT) note_window(raw);
    if (raw.type == SDL_FINGERDOWN) note_finger(raw);
    if (raw.type == SDL_QUIT) ask_to_quit();
    if (raw.type == SDL_RENDER_DEVICE_RESET || raw.type == SDL_RENDER_TARGETS_RESET) {
        window_.invalidate(true);
        typesetter_.forget_measures();
    }

    if (raw.type == SDL_MOUSEMOTION && another_motion_follows()) return;
    if (const auto event = translate_event(raw, window_.points_per_unit())) dispatch(*event);
}

void App::note_window(const SDL_Event& raw) {
    if (raw.window.event == SDL_WINDOWEVENT_FOCUS_GAINED ||
        raw.window.event == SDL_WINDOWEVENT_SHOWN)
        rooms_.hurry();
    switch (raw.window.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: return keyboard_.set_window_focus(true);
    case SDL_WINDOWEVENT_FOCUS_LOST: return keyboard_.set_window_focus(false);
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return presence_.set_hidden(hidden_ = true);
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED: return presence_.set_hidden(hidden_ = false);
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: stale_ = true; return window_.invalidate();
    default: return;
    }
}

// SDL reports the first finger twice: as the mouse, and then as a finger in the same place.
void App::note_finger(const SDL_Event& raw) {
    const WindowSize size = window_.size();
    const Vec2 position = Vec2{raw.tfinger.x * static_cast<float>(size.width),
                               raw.tfinger.y * static_cast<float>(size.height)} *
                          window_.points_per_unit();
    if (touch_ && (position - pointer_).length() > 8) dispatch(OtherFinger{position});
}

void App::note_device(const Event& event) {
    const bool touched = touch_;
    if (const auto* pointer = std::get_if<Pointer>(&event)) {
        // A finger that has lifted hovers over nothing.
        const bool lifted = pointer->touch && pointer->action == Pointer::Action::Up;
        pointer_ = lifted ? kNowhere : pointer->position;
        if (pointer->action == Pointer::Action::Down) pointer_in_use_ = true;
        if (pointer->position != kNowhere) touch_ = pointer->touch;
    } else if (std::holds_alternative<KeyPress>(event) && !(touch_ && requests_.text_input)) {
        // While a finger has a field open, the keys are those on the screen.
        pointer_in_use_ = touch_ = false;
    }
    if (touch_ != touched) lay_out();
}

void App::dispatch(const Event& event) {
    if (stale_) lay_out();
    note_device(event);
    stale_ = true;
    const auto target_at = [this](Vec2 point) {
        return std::to_string(screens_shown_) + ' ' + scenes_.top()->target_at(point);
    };
    if (scenes_.size() == 0 || context_.touch_guard.refuses(event, context_.clock.now(), target_at))
        return;
    if (const auto* press = std::get_if<KeyPress>(&event)) {
        if (narrator_.handle(*press)) return;
        if (press->is_ctrl('q') && !press->repeat && platform::can_quit()) ask_to_quit();
        if (press->key == Key::F11 && !press->repeat) window_.toggle_full_screen();
    }
    for (const auto& scene : std::views::reverse(scenes_.visible())) {
        if (scene->handle(event)) break;
    }
    change_scenes();
}

void App::dispatch(const std::vector<Event>& events) {
    for (const Event& event : events) dispatch(event);
}

void App::ask_to_quit() {
    quit_ = quit_ || !context_.may_quit || context_.may_quit();
}

void App::change_scenes() {
    const auto base = [this] { return scenes_.size() > 0 ? scenes_.visible()[0].get() : nullptr; };
    // A dialog that opens by itself takes the focus in the middle of a syllable.
    if (scenes_.changing()) dispatch(keyboard_.finish_text());
    const Scene* before = base();
    if (!scenes_.apply_changes()) return;
    ++screens_shown_;
    stale_ = true;
    if (before != nullptr && base() != before) scene_fade_ = context_.tween(kSceneFade);
}

void App::lay_out(platform::Outline* outline) {
    const Theme& theme = settings_.dark_theme ? kDarkTheme : kLightTheme;
    const WindowSize pixels = window_.size_in_pixels();
    picture_.width = pixels.width;
    picture_.height = pixels.height;
    picture_.commands.clear();
    picture_.overflows.clear();
    typesetter_.trim_caches();

    Canvas canvas(picture_, typesetter_, window_.pixels_per_point(), theme.ink);
    Frame frame{.canvas = canvas,
                .theme = theme,
                .now = context_.clock.now(),
                .reduce_motion = settings_.reduce_motion,
                .pointer = pointer_,
                .pointer_in_use = pointer_in_use_,
                .touch = touch_,
                .outline = outline};
    canvas.fill(canvas.bounds(), theme.background);
    for (const auto& scene : scenes_.visible()) {
        frame.on_top = scene.get() == scenes_.top();
        top_scene_start_ = picture_.commands.size();
        scene->render(frame);
    }
    canvas.fill(canvas.bounds(), theme.background.faded(1 - frame.progress(scene_fade_)));

    requests_ = frame.requests;
    window_.set_text_input(requests_.text_input);
    keyboard_.set_field(requests_.text_input, window_.points_per_unit());
    stale_ = false;
}

}  // namespace madang
