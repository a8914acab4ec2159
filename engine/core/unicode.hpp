// Text is UTF-8 everywhere; positions in it are byte offsets.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace madang {

struct CodePoint {
    char32_t value = 0;
    std::size_t size = 0;  // In bytes.
};

// A malformed byte reads as U+FFFD of size 1, and the end of the text as size 0.
CodePoint code_point_at(std::string_view text, std::size_t offset);
// The start of the code point that ends at `offset`.
std::size_t previous_boundary(std::string_view text, std::size_t offset);
// Over one character as a reader sees it: a letter with its accents, or the jamo of one syllable.
std::size_t next_character(std::string_view text, std::size_t offset);
std::size_t previous_character(std::string_view text, std::size_t offset);
std::size_t count_code_points(std::string_view text);
std::string to_utf8(char32_t code_point);

// Any white space, the no-break and ideographic kinds included.
bool is_space(char32_t code_point);
// Joiners, variation selectors and the like, which have no picture.
bool is_ignorable(char32_t code_point);
// Jamo joined into syllables and accents onto letters (NFC). macOS keeps them apart in file names.
std::string composed(std::string_view text);
// For comparing names: the same in any letter case, width or composition (NFKC case folding).
std::string folded(std::string_view text);
std::string_view trim(std::string_view text);
// Full-width forms (１，Ａ) and odd spaces become their ASCII twins.
char32_t to_plain(char32_t code_point);
std::string to_plain(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

// Someone's text made fit to quote in a one-line message: controls and invisible characters are
// spelled out, and anything past `limit` code points becomes "…".
std::string printable(std::string_view text, std::size_t limit = 40);

// Lower case without accents or apostrophes, so that "reti" finds Réti. Hangul comes apart into its
// letters, so a syllable matches while it is still being typed.
std::string search_key(std::string_view text);
// Whether each word of `query` is somewhere in `text`. Both are keys.
bool has_all_words(std::string_view text, std::string_view query);

}  // namespace madang
