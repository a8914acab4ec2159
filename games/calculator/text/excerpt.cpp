#include "games/calculator/text/excerpt.hpp"

#include "engine/core/unicode.hpp"

namespace madang::calculator {
namespace {

std::size_t head_size(std::string_view text, std::size_t length) {
    std::size_t end = 0;
    while (length-- > 0) end += code_point_at(text, end).size;
    return end;
}

std::size_t tail_start(std::string_view text, std::size_t length) {
    std::size_t start = text.size();
    while (length-- > 0) start = previous_boundary(text, start);
    return start;
}

std::string one_line(std::string_view text) {
    std::string line;
    for (std::size_t at = 0; at < text.size(); at += code_point_at(text, at).size) {
        const char32_t next = to_plain(code_point_at(text, at).value);
        line += next == '\n' ? "↵" : to_utf8(next < ' ' ? ' ' : next);
    }
    return line;
}

}  // namespace

std::string head_of(std::string_view text, std::size_t length) {
    const std::size_t end = head_size(text, length);
    return one_line(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::string tail_of(std::string_view text, std::size_t length) {
    const std::size_t start = tail_start(text, length);
    return (start > 0 ? "…" : "") + one_line(text.substr(start));
}

std::string abridged(std::string_view text, std::size_t length) {
    if (head_size(text, length) == text.size()) return one_line(text);
    return one_line(text.substr(0, head_size(text, length / 2))) + tail_of(text, (length - 1) / 2);
}

}  // namespace madang::calculator
