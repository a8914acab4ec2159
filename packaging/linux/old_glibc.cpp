// The few functions of glibc 2.35 and 2.36 that the tarball's program would call. Tarball.cmake
// sends the calls here, so that it also starts on Ubuntu 22.04 and on RHEL 9, which has 2.34.
#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <span>

namespace {

struct Search {
    std::uintptr_t address = 0;
    std::uintptr_t unwind_table = 0;
};

int holds_address(dl_phdr_info* object, std::size_t /*size*/, void* data) {
    Search& search = *static_cast<Search*>(data);
    bool holds = false;
    search.unwind_table = 0;
    for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
        const std::uintptr_t start = object->dlpi_addr + segment.p_vaddr;
        if (segment.p_type == PT_LOAD && search.address - start < segment.p_memsz) holds = true;
        if (segment.p_type == DLFO_EH_SEGMENT_TYPE) search.unwind_table = start;
    }
    return holds ? 1 : 0;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.

// For libgcc, when an exception is thrown. It reads no other field.
extern "C" int __wrap__dl_find_object(void* address, dl_find_object* found) {
    Search search{.address = reinterpret_cast<std::uintptr_t>(address)};
    if (dl_iterate_phdr(holds_address, &search) == 0) return -1;
    *found = {};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
    found->dlfo_eh_frame = reinterpret_cast<void*>(search.unwind_table);
    return 0;
}

// For std::random_device.
extern "C" std::uint32_t __wrap_arc4random() {
    std::uint32_t bits = 0;
    // As in glibc: the function has no way to report a failure.
    if (getentropy(&bits, sizeof bits) != 0) std::abort();
    return bits;
}

extern "C" float __wrap_hypotf(float x, float y) {
    return static_cast<float>(std::sqrt(double{x} * x + double{y} * y));
}

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
