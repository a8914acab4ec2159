// The Common Item Dialog, on the thread of the job that asks.
#include "engine/platform/file_chooser.hpp"

#include <shobjidl.h>

#include "engine/platform/places.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/windows/handle.hpp"
#include "engine/platform/windows/main_window.hpp"
#include "engine/platform/windows/wide.hpp"

namespace madang::platform {
namespace {

constexpr UINT kTendMilliseconds = 50;
constexpr DWORD kClosingMilliseconds = 2000;
const HRESULT kCancelled = HRESULT_FROM_WIN32(ERROR_CANCELLED);

struct Releaser {
    void operator()(IUnknown* object) const { object->Release(); }
};
template <class Interface>
using Com = std::unique_ptr<Interface, Releaser>;

// A timer's callback is given no pointer.
thread_local IFileDialog* open_dialog = nullptr;
thread_local const std::stop_token* open_dialog_stop = nullptr;

// Runs inside the dialog's own loop, as only its thread may close it.
void CALLBACK tend_dialog(HWND /*window*/, UINT /*message*/, UINT_PTR /*timer*/, DWORD /*time*/) {
    if (open_dialog == nullptr) return;
    if (open_dialog_stop->stop_requested()) open_dialog->Close(kCancelled);
    // The dialog disables its owner, which offers buttons of its own meanwhile.
    if (!IsWindowEnabled(main_window())) EnableWindow(main_window(), TRUE);
}

// A closing dialog sends messages to its owner, whose thread may be about to wait for this job.
void answer_messages_until(HANDLE closed) {
    while (MsgWaitForMultipleObjects(1, &closed, FALSE, kClosingMilliseconds, QS_SENDMESSAGE) ==
           WAIT_OBJECT_0 + 1) {
        MSG message;
        PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
    }
}

HRESULT show_until_stopped(IFileDialog& dialog, const std::stop_token& stop) {
    const Handle closed = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    const std::stop_callback on_stop(stop, [&, asker = GetCurrentThreadId()] {
        if (GetCurrentThreadId() != asker) answer_messages_until(closed.get());
    });
    open_dialog = &dialog;
    open_dialog_stop = &stop;
    const UINT_PTR timer = SetTimer(nullptr, 0, kTendMilliseconds, tend_dialog);
    const HRESULT result = stop.stop_requested() ? kCancelled : dialog.Show(main_window());
    KillTimer(nullptr, timer);
    open_dialog = nullptr;
    SetEvent(closed.get());
    return result;
}

void pose(IFileDialog& dialog, const FileQuestion& question) {
    dialog.SetTitle(widen(question.title).c_str());
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    if (!question.asks_to_replace) options &= ~FOS_OVERWRITEPROMPT;
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);

    std::wstring patterns;
    for (const std::string& extension : question.extensions) {
        patterns += (patterns.empty() ? L"*" : L";*") + widen(extension);
    }
    const COMDLG_FILTERSPEC filter{patterns.c_str(), patterns.c_str()};
    if (!patterns.empty()) dialog.SetFileTypes(1, &filter);

    IShellItem* folder = nullptr;
    SHCreateItemFromParsingName(full_path(question.folder).c_str(), nullptr, IID_PPV_ARGS(&folder));
    if (const Com<IShellItem> owned{folder}) dialog.SetFolder(folder);

    if (!question.name_to_save) return;
    const std::wstring name = widen(*question.name_to_save);
    dialog.SetFileName(name.c_str());
    dialog.SetDefaultExtension(name.substr(name.rfind(L'.') + 1).c_str());
}

std::filesystem::path chosen_path(IFileDialog& dialog) {
    IShellItem* item = nullptr;
    if (FAILED(dialog.GetResult(&item))) return {};
    const Com<IShellItem> owned(item);
    wchar_t* name = nullptr;
    if (FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) return {};
    const std::filesystem::path path = name;
    CoTaskMemFree(name);
    return path;
}

FileAnswer ask(const FileQuestion& question, const std::stop_token& stop) {
    IFileDialog* dialog = nullptr;
    if (FAILED(CoCreateInstance(question.name_to_save ? CLSID_FileSaveDialog : CLSID_FileOpenDialog,
                                nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog)))) {
        return {};
    }
    const Com<IFileDialog> owned(dialog);
    pose(*dialog, question);
    const HRESULT result = show_until_stopped(*dialog, stop);
    if (FAILED(result)) return {.cancelled = result == kCancelled};
    return {.path = chosen_path(*dialog)};
}

}  // namespace

std::optional<std::filesystem::path> find_file_chooser() {
    if (environment_variable("SDL_VIDEODRIVER") == "dummy") return std::nullopt;
    return "comdlg32.dll";
}

FileAnswer choose_file(const std::filesystem::path& /*chooser*/, const FileQuestion& question,
                       const std::stop_token& stop) {
    if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE)))
        return {};
    FileAnswer answer = ask(question, stop);
    CoUninitialize();
    return answer;
}

}  // namespace madang::platform
