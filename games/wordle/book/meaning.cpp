#include "games/wordle/book/meaning.hpp"

#include <string_view>

#include "engine/core/assets.hpp"

namespace madang::wordle {

std::optional<Meaning> look_up_meaning(Word word) {
    const std::string lines = '\n' + read_asset("words/meanings.txt");
    const std::string head = '\n' + word.text() + ' ';
    const std::size_t start = lines.find(head);
    if (start == std::string::npos) return std::nullopt;

    std::string_view entry = std::string_view(lines).substr(start + head.size());
    entry = entry.substr(0, entry.find('\n'));
    const std::size_t gap = entry.find(' ');
    return Meaning{.part_of_speech = std::string(entry.substr(0, gap)),
                   .gloss = std::string(entry.substr(gap + 1))};
}

}  // namespace madang::wordle
