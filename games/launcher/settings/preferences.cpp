#include "games/launcher/settings/preferences.hpp"

#include <array>
#include "engine/platform/devices.hpp"

namespace madang::launcher {
namespace {

struct StoredFlag {
    const char* key;
    bool Settings::* member;
};

constexpr std::array kFlags{StoredFlag{"color_blind", &Settings::color_blind},
                            StoredFlag{"reduce_motion", &Settings::reduce_motion},
                            StoredFlag{"sound", &Settings::sound}};

}  // namespace

void follow_taste(Settings& settings, const Store& store) {
    const platform::Taste taste = platform::system_taste();
    if (!store.setting("theme")) settings.dark_theme = taste.dark;
    settings.reduce_motion = store.flag("reduce_motion", taste.reduce_motion);
}

Settings load_settings(const Store& store, const Arguments& arguments) {
    const auto chosen = [&](std::string_view option, std::string_view key) {
        return arguments.text(option).value_or(store.setting(key).value_or(""));
    };
    Settings settings;
    settings.language = parse_language(chosen("--lang", "language")).value_or(system_language());
    follow_taste(settings, store);
    if (const auto theme = chosen("--theme", "theme"); !theme.empty()) {
        settings.dark_theme = theme == "dark";
    }
    for (const auto& [key, member] : kFlags) settings.*member = store.flag(key, settings.*member);
    return settings;
}

void save_changes(Store& store, const Settings& before, const Settings& after) {
    if (after.language != before.language) {
        store.set_setting("language", std::string(language_code(after.language)));
    }
    if (after.dark_theme != before.dark_theme) {
        store.set_setting("theme", after.dark_theme ? "dark" : "light");
    }
    for (const auto& [key, member] : kFlags) {
        if (after.*member != before.*member) store.set_flag(key, after.*member);
    }
}

void apply_changes(Settings& live, const Settings& before, const Settings& after) {
    const auto follow = [&](auto member) {
        if (after.*member != before.*member) live.*member = after.*member;
    };
    follow(&Settings::language);
    follow(&Settings::dark_theme);
    for (const StoredFlag& flag : kFlags) follow(flag.member);
}

}  // namespace madang::launcher
