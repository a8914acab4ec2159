#include "engine/platform/places.hpp"

#include "engine/platform/windows/handle.hpp"
#include "engine/platform/windows/wide.hpp"

namespace madang::platform {
namespace {

// Empty if it does not exist.
std::wstring final_name(const std::filesystem::path& path) {
    const Handle file =
        own(CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                        nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!file) return {};
    const std::wstring name = ask_for_text([&](wchar_t* text, DWORD size) {
        return GetFinalPathNameByHandleW(file.get(), text, size, VOLUME_NAME_DOS);
    });
    constexpr std::wstring_view kOnShare = LR"(\\?\UNC\)";
    constexpr std::wstring_view kOnDrive = LR"(\\?\)";
    if (name.starts_with(kOnShare)) return LR"(\\)" + name.substr(kOnShare.size());
    return name.starts_with(kOnDrive) ? name.substr(kOnDrive.size()) : name;
}

}  // namespace

std::filesystem::path full_path(const std::filesystem::path& path) {
    if (std::wstring name = final_name(path); !name.empty()) return name;
    return ask_for_text([&](wchar_t* text, DWORD size) {
        return GetFullPathNameW(path.c_str(), size, text, nullptr);
    });
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    DWORD present = GetLogicalDrives();
    for (wchar_t letter = L'A'; present != 0; ++letter, present >>= 1U) {
        if ((present & 1U) != 0) roots.emplace_back(std::wstring{letter, L':', L'\\'});
    }
    return roots;
}

}  // namespace madang::platform
