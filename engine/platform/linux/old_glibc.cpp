// The tarball's static libstdc++ calls arc4random(), which came with glibc 2.36. Tarball.cmake sends
// the call here, so that the program starts on 2.35 too, as in Ubuntu 22.04.
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name.
extern "C" std::uint32_t __wrap_arc4random() {
    std::uint32_t bits = 0;
    // As in glibc: the function has no way to report a failure.
    if (getentropy(&bits, sizeof bits) != 0) std::abort();
    return bits;
}
