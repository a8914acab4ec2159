#include "engine/platform/system.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "engine/core/scan.hpp"

namespace madang::platform {

std::vector<std::string> start_program(int argc, char** argv) {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + 1, argv + argc};
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::vector<std::string> preferred_languages() {
    std::vector<std::string> languages;
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string locales = environment_variable(name);
        for (std::string_view rest = locales; !rest.empty();) {
            const std::string_view locale = take_until(rest, ':');
            languages.emplace_back(locale.substr(0, locale.find_first_of("_.-@")));
        }
        if (!languages.empty()) break;
    }
    return languages;
}

std::tm local_time(std::int64_t unix_seconds) {
    tzset();
    const auto time = static_cast<std::time_t>(unix_seconds);
    std::tm parts{};
    localtime_r(&time, &parts);
    return parts;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace madang::platform
