// Turns bytes, fed in pieces cut anywhere, into plain UTF-8.
//
// It reads UTF-8 and UTF-16, with or without a byte order mark. A byte that is not part of valid
// UTF-8 is Windows-1252, so a file joined from both kinds reads well. Every line end becomes '\n',
// no-break spaces become ' ', and invisible marks are dropped.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace madang {

class TextDecoder {
public:
    // Appends to `text`; false if the bytes are not text. The first piece decides the encoding.
    [[nodiscard]] bool feed(std::string_view bytes, bool is_last, std::string& text);

private:
    // These return how many bytes they used; the rest is a character cut in two.
    std::size_t take_utf8(std::string_view bytes, bool is_last, std::string& text);
    std::size_t take_utf16(std::string_view bytes, bool is_last, std::string& text);
    void put(char32_t character, std::string& text);

    std::string encoding_;  // by its iconv name
    std::string carried_;
    std::uint64_t bytes_seen_ = 0;
    std::uint64_t controls_seen_ = 0;
    bool saw_nul_ = false;
    bool after_carriage_return_ = false;
};

}  // namespace madang
