#include "engine/platform/windows/launch_text.hpp"

#include <windows.h>

#include <map>

#include "engine/platform/windows/wide.hpp"

namespace madang::platform {
namespace {

// Backslashes are plain, except before a quote.
std::wstring quote_argument(std::wstring_view argument) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t unit : argument) {
        if (unit == L'"') text.append(backslashes + 1, L'\\');
        backslashes = unit == L'\\' ? backslashes + 1 : 0;
        text += unit;
    }
    return text.append(backslashes, L'\\') + L'"';
}

// The order in which Windows wants an environment.
struct IgnoringCase {
    bool operator()(const std::wstring& a, const std::wstring& b) const {
        return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    }
};

}  // namespace

std::wstring command_line(const std::filesystem::path& program, const Launch& launch) {
    std::wstring line = quote_argument(program.native());
    for (const std::string& argument : launch.arguments) {
        line += L' ' + quote_argument(widen(argument));
    }
    return line;
}

std::wstring environment_block(const Launch& launch) {
    std::map<std::wstring, std::wstring, IgnoringCase> entries;
    wchar_t* ours = GetEnvironmentStringsW();
    for (std::wstring_view entry = ours; !entry.empty(); entry = entry.data() + entry.size() + 1) {
        // A name may start with '=', as each drive's current folder does.
        entries.emplace(entry.substr(0, entry.find(L'=', 1)), entry);
    }
    FreeEnvironmentStringsW(ours);
    for (const auto& [name, value] : launch.environment) {
        entries.erase(widen(name));
        if (value) entries.emplace(widen(name), widen(name + '=' + *value));
    }
    std::wstring block;
    for (const auto& [name, entry] : entries) block += entry + L'\0';
    return block + L'\0';
}

}  // namespace madang::platform
