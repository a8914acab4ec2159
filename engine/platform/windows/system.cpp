#include "engine/platform/system.hpp"

#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <array>
#include <bit>

#include "engine/core/scan.hpp"
#include "engine/platform/windows/standard_streams.hpp"
#include "engine/platform/windows/wide.hpp"

namespace madang::platform {
namespace {

// Such as "ko-KR:en-US".
std::string display_languages() {
    std::array<wchar_t, 1024> names{};
    ULONG count = 0;
    ULONG size = names.size();
    if (!GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size)) return {};
    std::string list = narrow({names.data(), size - 1});
    std::ranges::replace(list, '\0', ':');
    return list;
}

}  // namespace

// main()'s own arguments have been through the code page.
std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
    // An empty card reader or a broken engine is an error to report, not a dialog of the system's.
    SetErrorMode(SEM_FAILCRITICALERRORS);
    connect_standard_streams();
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(narrow(words[index]));
    LocalFree(static_cast<void*>(words));
    return arguments;
}

std::string environment_variable(const char* name) {
    return narrow(ask_for_text([&](wchar_t* text, DWORD size) {
        return GetEnvironmentVariableW(widen(name).c_str(), text, size);
    }));
}

std::vector<std::string> preferred_languages() {
    std::string locales = environment_variable("LANGUAGE");
    if (locales.empty()) locales = display_languages();
    std::vector<std::string> languages;
    for (std::string_view rest = locales; !rest.empty();) {
        const std::string_view locale = take_until(rest, ':');
        languages.emplace_back(locale.substr(0, locale.find_first_of("_.-@")));
    }
    return languages;
}

// The C library would keep the time zone that it first read.
std::tm local_time(std::int64_t unix_seconds) {
    constexpr std::int64_t kSecondsFrom1601 = 11'644'473'600;
    constexpr std::int64_t kTicksPerSecond = 10'000'000;
    constexpr std::int64_t kEndOfYear9999 = 253'402'300'799;
    const std::int64_t seconds = std::clamp<std::int64_t>(unix_seconds, 0, kEndOfYear9999);
    const auto ticks = std::bit_cast<FILETIME>((seconds + kSecondsFrom1601) * kTicksPerSecond);
    SYSTEMTIME universal{};
    FileTimeToSystemTime(&ticks, &universal);
    SYSTEMTIME local = universal;
    SystemTimeToTzSpecificLocalTime(nullptr, &universal, &local);
    return {.tm_sec = local.wSecond,
            .tm_min = local.wMinute,
            .tm_hour = local.wHour,
            .tm_mday = local.wDay,
            .tm_mon = local.wMonth - 1,
            .tm_year = local.wYear - 1900,
            .tm_wday = local.wDayOfWeek};
}

}  // namespace madang::platform
