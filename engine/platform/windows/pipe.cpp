#include "engine/platform/windows/pipe.hpp"

#include <fmt/core.h>

#include "engine/core/random.hpp"
#include "engine/platform/windows/wide.hpp"

namespace madang::platform {

Handle ChildPipe::open(Flow flow) {
    constexpr DWORD kCapacity = 64U << 10U;
    const bool reading = flow == Flow::FromChild;
    const std::wstring name = widen(fmt::format(R"(\\.\pipe\madang-{:x})", fresh_seed()));
    pipe_ = own(CreateNamedPipeW(name.c_str(),
                                 (reading ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) |
                                     FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                 PIPE_REJECT_REMOTE_CLIENTS, 1, kCapacity, kCapacity, 0, nullptr));
    ready_ = own(CreateEventW(nullptr, TRUE, TRUE, nullptr));
    if (!pipe_ || !ready_) return {};
    transfer_.hEvent = ready_.get();

    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD access =
        reading ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
    Handle child_end =
        own(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    if (reading) begin_read();
    return child_end;
}

void ChildPipe::close() {
    if (std::exchange(transferring_, false)) {
        // The kernel has the buffer until it says otherwise.
        CancelIoEx(pipe_.get(), &transfer_);
        DWORD count = 0;
        GetOverlappedResult(pipe_.get(), &transfer_, &count, TRUE);
    }
    pipe_.reset();
}

void ChildPipe::read_some(std::string& text) {
    text.append(buffer_.data(), collect());
    if (is_open() && !transferring_) begin_read();
}

std::size_t ChildPipe::write_some(std::string_view bytes) {
    if (is_open() && !transferring_) {
        const std::size_t size = bytes.copy(buffer_.data(), buffer_.size());
        note_begun(WriteFile(pipe_.get(), buffer_.data(), size, nullptr, &transfer_));
    }
    const DWORD count = collect();
    // What nobody will read need not be kept.
    return is_open() ? count : bytes.size();
}

void ChildPipe::begin_read() {
    note_begun(ReadFile(pipe_.get(), buffer_.data(), buffer_.size(), nullptr, &transfer_));
}

void ChildPipe::note_begun(BOOL result) {
    transferring_ = result || GetLastError() == ERROR_IO_PENDING;
    if (!transferring_) close();
}

DWORD ChildPipe::collect() {
    if (!transferring_) return 0;
    DWORD count = 0;
    if (GetOverlappedResult(pipe_.get(), &transfer_, &count, FALSE)) {
        transferring_ = false;
        return count;
    }
    if (GetLastError() != ERROR_IO_INCOMPLETE) close();
    return 0;
}

}  // namespace madang::platform
