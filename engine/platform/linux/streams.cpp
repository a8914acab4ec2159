#include "engine/platform/streams.hpp"

namespace madang::platform {

std::size_t read_stream(std::FILE* stream, std::span<char> bytes) {
    return std::fread(bytes.data(), 1, bytes.size(), stream);
}

bool write_stream(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

bool flush_stream(std::FILE* stream) {
    return std::fflush(stream) == 0;
}

}  // namespace madang::platform
