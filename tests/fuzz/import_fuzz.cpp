#include <cstdint>
#include <cstdlib>
#include <string>

#include "engine/store/json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto archive = madang::archive_from_json(std::string(data, data + size));
    if (!archive) return 0;
    const auto again = madang::archive_from_json(madang::archive_to_json(*archive));
    if (!again || again->games != archive->games || again->settings != archive->settings) {
        std::abort();
    }
    return 0;
}
