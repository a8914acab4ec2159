#include "engine/core/text_decoder.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>

namespace madang {
namespace {

constexpr char32_t kReplacement = U'\uFFFD';
constexpr std::size_t kLongestCharacter = 4;
// Text may hold a stray control character; compressed data has one in every ten bytes.
constexpr std::uint64_t kBytesPerStrayControl = 32;

bool is_plain(char byte) {
    return static_cast<signed char>(byte) >= ' ' || byte == '\n';
}

char32_t from_windows_latin1(unsigned char byte) {
    constexpr std::u32string_view kFrom0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(kFrom0x80.size() == 0x20);
    return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80U] : byte;
}

void append_utf8(char32_t character, std::string& text) {
    std::array<utf8proc_uint8_t, kLongestCharacter> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(std::bit_cast<std::array<char, kLongestCharacter>>(bytes).data(),
                static_cast<std::size_t>(size));
}

bool is_high_surrogate(char32_t unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

bool is_low_surrogate(char32_t unit) {
    return unit >= 0xDC00 && unit < 0xE000;
}

}  // namespace

bool TextDecoder::feed(std::string_view bytes, bool is_last, std::string& text) {
    if (encoding_ == Encoding::Undecided) encoding_ = detect(bytes);
    bytes_seen_ += bytes.size();
    if (!carried_.empty()) bytes = carried_.append(bytes);
    const std::size_t used = encoding_ == Encoding::Utf8 ? decode_utf8(bytes, is_last, text)
                                                         : decode_utf16(bytes, is_last, text);
    carried_ = std::string(bytes.substr(used));
    return !saw_nul_ && controls_seen_ <= 1 + bytes_seen_ / kBytesPerStrayControl;
}

TextDecoder::Encoding TextDecoder::detect(std::string_view start) {
    if (start.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
    if (start.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
    // Without a mark, UTF-16 shows in the zero that goes with each ASCII character.
    const std::size_t units = std::min<std::size_t>(start.size() / 2, 512);
    std::size_t zero_first = 0;
    std::size_t zero_second = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        if (start[2 * unit] == '\0') ++zero_first;
        if (start[2 * unit + 1] == '\0') ++zero_second;
    }
    if (2 * zero_second > units) return Encoding::Utf16Little;
    return 2 * zero_first > units ? Encoding::Utf16Big : Encoding::Utf8;
}

std::size_t TextDecoder::decode_utf8(std::string_view bytes, bool is_last, std::string& text) {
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
        std::array<utf8proc_uint8_t, kLongestCharacter> window{};
        const std::size_t available = std::min(rest.size(), window.size());
        std::copy_n(rest.begin(), available, window.begin());
        utf8proc_int32_t character = 0;
        const auto size =
            utf8proc_iterate(window.data(), static_cast<utf8proc_ssize_t>(available), &character);
        if (size < 0 && available < window.size() && !is_last) break;
        put(size > 0 ? static_cast<char32_t>(character) : from_windows_latin1(window[0]), text);
        rest.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    }
    return bytes.size() - rest.size();
}

std::size_t TextDecoder::decode_utf16(std::string_view bytes, bool is_last, std::string& text) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return encoding_ == Encoding::Utf16Big ? (first << 8U) | second : (second << 8U) | first;
    };
    std::size_t at = 0;
    for (; at + 2 <= bytes.size(); at += 2) {
        const char32_t unit = unit_at(at);
        const bool has_next = at + 4 <= bytes.size();
        if (is_high_surrogate(unit) && !has_next && !is_last) break;
        if (is_high_surrogate(unit) && has_next && is_low_surrogate(unit_at(at + 2))) {
            at += 2;
            put(0x10000 + ((unit - 0xD800) << 10U) + (unit_at(at) - 0xDC00), text);
        } else {
            put(is_high_surrogate(unit) || is_low_surrogate(unit) ? kReplacement : unit, text);
        }
    }
    // `echo >>` leaves a lone line end after UTF-16; any other half of a unit is damage.
    if (is_last && at < bytes.size()) put(bytes[at] == '\n' ? U'\n' : kReplacement, text);
    return at;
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
        append_utf8(character, text);
    }
}

}  // namespace madang
