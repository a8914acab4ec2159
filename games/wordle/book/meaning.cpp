#include "games/wordle/book/meaning.hpp"

#include <string_view>

#include "engine/core/assets.hpp"
#include "engine/core/scan.hpp"

namespace madang::wordle {

std::optional<Meaning> look_up_meaning(Word word) {
    const std::string lines = '\n' + read_asset("words/meanings.txt");
    const std::string head = '\n' + word.text() + ' ';
    const std::size_t start = lines.find(head);
    if (start == std::string::npos) return std::nullopt;

    std::string_view entry = std::string_view(lines).substr(start + head.size());
    const std::string_view part_of_speech = take_until(entry, ' ');
    return Meaning{std::string(part_of_speech), std::string(take_until(entry, '\n'))};
}

}  // namespace madang::wordle
