#include "games/launcher/window_session.hpp"

#include "engine/app/app.hpp"
#include "engine/cli/text_input.hpp"
#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/devices.hpp"
#include "engine/platform/file_draft.hpp"
#include "engine/platform/locale.hpp"
#include "engine/store/store.hpp"
#include "games/common/figures/upkeep.hpp"
#include "games/common/relay/options.hpp"
#include "games/launcher/data/commands.hpp"
#include "games/launcher/data/notices.hpp"
#include "games/launcher/game_list.hpp"
#include "games/launcher/home/doorman.hpp"
#include "games/launcher/players/handover.hpp"
#include "games/launcher/router.hpp"
#include "games/launcher/settings/preferences.hpp"
#include "games/launcher/together/together.hpp"

namespace madang::launcher {
namespace {

constexpr Duration kScreenshotPatience = 20s;
const Setting kSizeSetting{"window.size", Owner::Device};

std::optional<WindowSize> parse_size(std::string_view text) {
    const std::string lower = ascii_lower(text);
    std::string_view rest = lower;
    const auto width = parse_number(take_until(rest, 'x'), kLeastSides.width, kLargestWindow.width);
    const auto height = parse_number(rest, kLeastSides.height, kLargestWindow.height);
    if (!width || !height) return std::nullopt;
    return WindowSize{*width, *height};
}

// Saves the window's size once a resize has come to rest, so that a crash does not forget it.
class SizeMemory {
public:
    SizeMemory(Context& context, const Window& window)
        : context_(context), window_(window), seen_(window.size()) {}

    // After each frame. It shortens the pause if it has a size to save.
    void watch(platform::Pause& pause) {
        constexpr Duration kRest = 300ms;
        const Instant now = context_.clock.now();
        if (std::exchange(seen_, window_.size()) != window_.size()) due_ = now + kRest;
        if (due_ && now >= *due_) save();
        if (due_) pause.most = std::min(*due_ - now, pause.most.value_or(kRest));
    }

    void save() {
        due_.reset();
        if (!window_.is_ordinary()) return;
        const WindowSize size = window_.size();
        context_.store.set_setting(kSizeSetting, fmt::format("{}x{}", size.width, size.height));
    }

private:
    Context& context_;
    const Window& window_;
    WindowSize seen_;
    std::optional<Instant> due_;
};

WindowOptions with_last_size(WindowOptions window, const Store& store) {
    window.last_size = parse_size(store.setting(kSizeSetting).value_or(""));
    return window;
}

std::filesystem::path first_folder(const Arguments& arguments) {
    const std::filesystem::path folder = data_folder(arguments);
    return arguments.has("--profile") ? folder : Household(folder).last_chosen();
}

// What the window holds for one player, and makes anew for the next.
struct Visit {
    Visit(Context& services, const GameModules& games, const Arguments& arguments)
        : context(services), router(services, games) {
        heed_relay_option(context.rooms, arguments);
        router.open_menu();
    }

    Context& context;
    FigureKeeper figures{context.store, context.jobs};
    Router router;
    Doorman doorman{context};
};

// All that the frames use. In a browser they go on after main() has returned.
struct WindowSession {
    WindowSession(const Invocation& call, const WindowOptions& window)
        : arguments(call.arguments),
          random(call.random),
          store(first_folder(arguments), clock),
          app(with_last_size(window, store), load_settings(store, call.arguments), clock, random,
              store) {}

    std::optional<platform::Pause> frame() {
        visit->router.follow_browser();
        if (const platform::Taste now = platform::system_taste(); now != taste) {
            taste = now;
            follow_taste(app.context().settings, store);
        }
        const bool spoke = app.context().settings.speak;
        std::optional<platform::Pause> pause = app.frame();
        // F2 changes it on any screen, and so does the lack of a voice.
        if (spoke != app.context().settings.speak) store.set_flag(kSpeakSetting, !spoke);
        const auto handover = wanted_handover(app.context());
        const bool has_posted =
            visit->router.together().after_frame(pause, app.is_hidden() || handover);
        if (handover && pause && has_posted) {
            if (handover->removes) visit->router.together().withdraw();
            visit.reset();
            hand_over(app, *handover);
            visit.emplace(app.context(), games, arguments);
            visit->router.open(handover->place);
            return platform::Pause{.most = 0ms};
        }
        if (pause) visit->router.tell_browser();
        if (pause && visit->doorman.watch()) pause->most = 0ms;
        pause ? size.watch(*pause) : size.save();
        return pause;
    }

    Arguments arguments;
    GameModules games = all_games();
    SystemClock clock;
    Random random;
    Store store;
    App app;
    SizeMemory size{app.context(), app.window()};
    std::optional<Visit> visit{std::in_place, app.context(), games, arguments};
    platform::Taste taste = platform::system_taste();
};

RendererKind renderer_kind(const Arguments& arguments) {
    const auto name = arguments.text("--renderer");
    if (name == "gpu") return RendererKind::Gpu;
    return name == "software" ? RendererKind::Software : RendererKind::Auto;
}

int save_screenshot(App& app, const std::string& path, Console& console) {
    app.run_until_settled(kScreenshotPatience);
    const auto saved =
        write_file_atomically(path_from(path), app.window().encode_png(app.picture()));
    return saved ? kExitSuccess : console.error(describe(saved.error(), console.language()));
}

int report_no_window(Console& console, std::string_view reason) {
    return console.error(console.tr(
        {"Cannot open a window ({}). To play without one, name a game and add --console.",
         "창을 열 수 없습니다({}). 창 없이 하려면 게임 이름 뒤에 --console을 붙이세요."},
        reason.empty() ? console.tr({"there is no display", "디스플레이가 없습니다"})
                       : std::string(reason)));
}

}  // namespace

int run_window(const Invocation& invocation, std::string_view first_game) {
    const Arguments& arguments = invocation.arguments;
    Console& console = invocation.console;
    WindowOptions window{.renderer = renderer_kind(arguments)};
    const auto size = arguments.text("--size");
    window.size = parse_size(size.value_or(""));
    if (size && !window.size) {
        console.error(console.tr({"--size must be from 360x320 to 8192x8192, not '{}'.",
                                  "--size는 360x320부터 8192x8192까지입니다. (입력한 값: '{}')"},
                                 printable(*size)));
        return kExitUsage;
    }
    try {
        const auto session = std::make_shared<WindowSession>(invocation, window);
        Context& context = session->app.context();
        context.encoding = named_encoding(arguments);
        watch_saving(context);
        // What cannot be opened is explained on the console, and over the menu too.
        const Router::Fault fault = session->visit->router.open_command(first_game, arguments);
        const int status = fault ? console.error(*fault) : kExitSuccess;
        report_incident(context);
        if (const auto path = arguments.text("--screenshot")) {
            return std::max(status, save_screenshot(session->app, *path, console));
        }
        platform::run_loop([session] { return session->frame(); });
        return status;
    } catch (const WindowUnavailable& failure) {
        return report_no_window(console, failure.what());
    }
}

}  // namespace madang::launcher
