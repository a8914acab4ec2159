// A pipe to or from a child. Our end never blocks, which takes a named pipe and overlapped I/O.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/platform/windows/handle.hpp"

namespace madang::platform {

class ChildPipe {
public:
    enum class Flow { ToChild, FromChild };

    ChildPipe() = default;
    ChildPipe(const ChildPipe&) = delete;
    ChildPipe& operator=(const ChildPipe&) = delete;
    ~ChildPipe() { close(); }

    // Returns the child's end, which it can inherit; empty on failure.
    Handle open(Flow flow);
    void close();
    [[nodiscard]] bool is_open() const { return pipe_ != nullptr; }
    // Signalled while read_some() or write_some() would get further.
    [[nodiscard]] HANDLE ready() const { return ready_.get(); }

    void read_some(std::string& text);
    // Returns how many bytes are through. The rest must be offered again.
    std::size_t write_some(std::string_view bytes);

private:
    void begin_read();
    void note_begun(BOOL result);
    // How many bytes the transfer moved, or 0 while it goes on. A broken pipe is closed.
    DWORD collect();

    Handle pipe_;
    Handle ready_;
    OVERLAPPED transfer_{};
    bool transferring_ = false;
    std::array<char, std::size_t{16} << 10U> buffer_{};
};

}  // namespace madang::platform
