// madang.com. A shell does not wait for a windowed program such as madang.exe, and a console
// program opens a console when it is double-clicked. So this one lends madang.exe its terminal and
// waits for it. Shells try .com before .exe, so typing `madang` finds it.
#include <array>
#include <cstdio>
#include <cwchar>

#include "engine/platform/windows/job_object.hpp"

using namespace madang::platform;

int main() {
    static std::array<wchar_t, UNICODE_STRING_MAX_CHARS> program;
    GetModuleFileNameW(nullptr, program.data(), program.size());
    if (wchar_t* extension = std::wcsrchr(program.data(), L'.')) lstrcpynW(extension, L".exe", 5);

    // Ctrl+C reaches both programs, and this one must stay to pass on the status.
    SetConsoleCtrlHandler([](DWORD event) -> BOOL { return event <= CTRL_BREAK_EVENT; }, TRUE);

    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                        nullptr, nullptr, &startup, &child)) {
        std::fputs("[ERROR] Cannot start madang.exe. Reinstall Madang.\n", stderr);
        return 1;
    }
    const Handle job = create_mortal_job();
    AssignProcessToJobObject(job.get(), child.hProcess);
    ResumeThread(child.hThread);

    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
