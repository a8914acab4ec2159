#include "games/wordle/book/meaning.hpp"

#include <string_view>

#include "engine/core/assets.hpp"
#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"

namespace madang::wordle {

std::optional<Meaning> look_up_meaning(Word word) {
    const bool latin = word.shape().alphabet == Alphabet::Latin;
    const std::string lines =
        '\n' + read_asset(latin ? "words/meanings_en.tsv" : "words/meanings_ko.tsv");
    const std::string head = '\n' + word.text() + '\t';
    const std::size_t start = lines.find(head);
    if (start == std::string::npos) return std::nullopt;

    std::string_view entry = std::string_view(lines).substr(start + head.size());
    const std::string_view english = take_until(entry, '\t');
    return Meaning{std::string(english), std::string(trim(take_until(entry, '\n')))};
}

}  // namespace madang::wordle
