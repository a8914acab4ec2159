#include <cstdint>
#include <cstdlib>
#include <string>

#include "engine/core/text_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto text = madang::decode_text(std::string(data, data + size));
    if (!text) return 0;
    if (text->find('\r') != std::string::npos) std::abort();
    // Only valid, plain UTF-8 decodes to itself.
    if (madang::decode_text(*text).value_or(*text) != *text) std::abort();
    return 0;
}
