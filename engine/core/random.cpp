#include "engine/core/random.hpp"

#include <random>

namespace madang {

std::uint64_t fresh_seed() {
    std::random_device device;
    return (std::uint64_t{device()} << 32) | device();
}

}  // namespace madang
