// A console is read and written in UTF-16, so its code page neither matters nor changes.
#include "engine/platform/streams.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <cstdlib>

#include "engine/platform/system.hpp"
#include "engine/platform/windows/standard_streams.hpp"
#include "engine/platform/windows/wide.hpp"

namespace madang::platform {
namespace {

struct StandardStream {
    HANDLE console = nullptr;
    // A pipe, a file or NUL, which the C library serves.
    bool redirected = true;
};

struct Streams {
    StandardStream input;
    StandardStream output;
    StandardStream errors;
    std::string typed;
    std::string unseen_errors;
} streams;

StandardStream connect_stream(std::FILE* file, HANDLE inherited, const wchar_t* console_name) {
    DWORD mode = 0;
    if (GetFileType(inherited) != FILE_TYPE_UNKNOWN && !GetConsoleMode(inherited, &mode)) {
        _setmode(_fileno(file), _O_BINARY);
        return {};
    }
    HANDLE console =
        CreateFileW(console_name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    return {.console = console == INVALID_HANDLE_VALUE ? nullptr : console, .redirected = false};
}

// Empty at the end of input, which is Ctrl+Z on a line of its own.
std::string read_console_line() {
    std::wstring line;
    std::array<wchar_t, 4096> piece{};
    DWORD count = 0;
    while (!line.ends_with(L'\n') &&
           ReadConsoleW(streams.input.console, piece.data(), piece.size(), &count, nullptr) &&
           count > 0) {
        line.append(piece.data(), count);
    }
    return line.starts_with(L'\x1A') ? "" : narrow(line);
}

bool write_console(HANDLE console, std::string_view text) {
    const std::wstring wide = widen(text);
    DWORD count = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(count)) {
        if (!WriteConsoleW(console, rest.data(), rest.size(), &count, nullptr)) {
            errno = EIO;
            return false;
        }
    }
    return true;
}

// The C library calls a pipe without a reader an invalid argument.
bool fail_writing(std::FILE* stream) {
    const int cause = errno;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers.
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    errno = GetFileType(handle) == FILE_TYPE_PIPE ? EPIPE : cause;
    return false;
}

void show_unseen_errors() {
    if (streams.unseen_errors.empty()) return;
    MessageBoxW(nullptr, widen(streams.unseen_errors).c_str(), L"Madang", MB_ICONERROR);
}

}  // namespace

void connect_standard_streams() {
    // Attaching may replace these.
    const std::array inherited{GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE),
                               GetStdHandle(STD_ERROR_HANDLE)};
    AttachConsole(ATTACH_PARENT_PROCESS);
    streams.input = connect_stream(stdin, inherited[0], L"CONIN$");
    streams.output = connect_stream(stdout, inherited[1], L"CONOUT$");
    streams.errors = connect_stream(stderr, inherited[2], L"CONOUT$");
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    std::atexit(show_unseen_errors);
}

void forget_unseen_errors() {
    streams.unseen_errors.clear();
}

// One that cannot take escape sequences is given no progress line.
bool errors_go_to_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(streams.errors.console, &mode) &&
           SetConsoleMode(streams.errors.console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::size_t read_stream(std::FILE* stream, std::span<char> bytes) {
    if (stream != stdin || streams.input.redirected) {
        return std::fread(bytes.data(), 1, bytes.size(), stream);
    }
    while (streams.typed.size() < bytes.size()) {
        const std::string line = read_console_line();
        if (line.empty()) break;
        streams.typed += line;
    }
    const std::size_t count = streams.typed.copy(bytes.data(), bytes.size());
    streams.typed.erase(0, count);
    return count;
}

bool write_stream(std::FILE* stream, std::string_view text) {
    const StandardStream& target = stream == stderr ? streams.errors : streams.output;
    if (target.redirected || (stream != stdout && stream != stderr)) {
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size() ||
               fail_writing(stream);
    }
    if (target.console != nullptr) return write_console(target.console, text);
    if (stream == stderr) streams.unseen_errors += text;
    return true;
}

bool flush_stream(std::FILE* stream) {
    return std::fflush(stream) == 0 || fail_writing(stream);
}

}  // namespace madang::platform
