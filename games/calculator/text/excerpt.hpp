// Short, one-line views of a text that may be megabytes long. Lengths are in characters.
#pragma once

#include <string>
#include <string_view>

namespace madang::calculator {

std::string head_of(std::string_view text, std::size_t length);
std::string tail_of(std::string_view text, std::size_t length);
// Both ends, with "…" between them.
std::string abridged(std::string_view text, std::size_t length);

}  // namespace madang::calculator
