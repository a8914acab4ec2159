#include "engine/core/text_decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <optional>
#include <system_error>

#include "engine/core/unicode.hpp"

namespace madang {
namespace {

constexpr const char* kUtf8 = "UTF-8";
constexpr std::size_t kLongestCharacter = 4;
// Text may hold a stray control character; compressed data has one in every ten bytes.
constexpr std::uint64_t kBytesPerStrayControl = 32;

class Converter {
public:
    explicit Converter(const char* encoding) : handle_(iconv_open(kUtf8, encoding)) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
            throw std::system_error(errno, std::generic_category(), encoding);
        }
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(handle_); }

    // As UTF-8, with U+FFFD for each `unit` of bytes that means nothing. A character that is cut
    // short stays in `bytes`.
    std::string convert(std::string_view& bytes, std::size_t unit) {
        std::string text;
        for (int error = 0; !bytes.empty() && error != EINVAL;) {
            std::array<char, 256> buffer{};
            auto* in = const_cast<char*>(bytes.data());
            char* out = buffer.data();
            std::size_t left = bytes.size();
            std::size_t room = buffer.size();
            error = iconv(handle_, &in, &left, &out, &room) == std::string::npos ? errno : 0;
            text.append(buffer.data(), out);
            if (error == EILSEQ) text += "\uFFFD";
            bytes.remove_prefix(bytes.size() - left + (error == EILSEQ ? unit : 0));
        }
        return text;
    }

private:
    iconv_t handle_;
};

const char* encoding_of(std::string_view start) {
    if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (start.starts_with("\xFE\xFF")) return "UTF-16BE";
    // Without a mark, UTF-16 shows in the zero that goes with each ASCII character.
    const std::size_t units = std::min<std::size_t>(start.size() / 2, 512);
    std::size_t zero_first = 0;
    std::size_t zero_second = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        if (start[2 * unit] == '\0') ++zero_first;
        if (start[2 * unit + 1] == '\0') ++zero_second;
    }
    if (2 * zero_second > units) return "UTF-16LE";
    return 2 * zero_first > units ? "UTF-16BE" : kUtf8;
}

bool is_plain(char byte) {
    return static_cast<signed char>(byte) >= ' ' || byte == '\n';
}

}  // namespace

bool TextDecoder::feed(std::string_view bytes, bool is_last, std::string& text) {
    if (encoding_.empty()) encoding_ = encoding_of(bytes);
    bytes_seen_ += bytes.size();
    if (!carried_.empty()) bytes = carried_.append(bytes);
    const std::size_t used =
        encoding_ == kUtf8 ? take_utf8(bytes, is_last, text) : take_utf16(bytes, is_last, text);
    carried_ = std::string(bytes.substr(used));
    return !saw_nul_ && controls_seen_ <= 1 + bytes_seen_ / kBytesPerStrayControl;
}

std::size_t TextDecoder::take_utf8(std::string_view bytes, bool is_last, std::string& text) {
    std::optional<Converter> stray_bytes;
    std::string_view rest = bytes;
    while (!rest.empty()) {
        if (is_plain(rest.front()) && !after_carriage_return_) {
            const auto run = static_cast<std::size_t>(
                std::ranges::find_if_not(rest, [](char byte) { return is_plain(byte); }) -
                rest.begin());
            text.append(rest.substr(0, run));
            rest.remove_prefix(run);
            continue;
        }
        CodePoint next = code_point_at(rest, 0);
        if (next.size == 1 && next.value == U'\uFFFD') {
            if (rest.size() < kLongestCharacter && !is_last) break;
            if (!stray_bytes) stray_bytes.emplace("CP1252");
            std::string_view byte = rest.substr(0, 1);
            next.value = code_point_at(stray_bytes->convert(byte, 1), 0).value;
        }
        put(next.value, text);
        rest.remove_prefix(next.size);
    }
    return bytes.size() - rest.size();
}

std::size_t TextDecoder::take_utf16(std::string_view bytes, bool is_last, std::string& text) {
    std::string_view rest = bytes;
    take_utf8(Converter(encoding_.c_str()).convert(rest, 2), true, text);
    // `echo >>` leaves a lone line end after UTF-16; anything else cut short is damage.
    if (is_last && rest.size() >= 2) put(U'\uFFFD', text);
    if (is_last && rest.size() % 2 == 1) put(rest.back() == '\n' ? U'\n' : U'\uFFFD', text);
    return bytes.size() - rest.size();
}

void TextDecoder::put(char32_t character, std::string& text) {
    const bool ends_crlf = after_carriage_return_ && character == U'\n';
    after_carriage_return_ = character == U'\r';
    if (ends_crlf) return;
    switch (character) {
    case U'\0': saw_nul_ = true; return;
    case U'\r':
    case U'\n':
    case U'\f':
    case U'\v':
    case U'\x85':
    case U'\u2028':
    case U'\u2029': text += '\n'; return;
    case U'\u00A0':
    case U'\u2007':
    case U'\u202F': text += ' '; return;
    case U'\x1A':  // DOS's end-of-file mark
    case U'\u200B':
    case U'\u2060':
    case U'\uFEFF': return;
    default:
        if (character < U' ' && character != U'\t') ++controls_seen_;
        text += to_utf8(character);
    }
}

}  // namespace madang
