#include "games/wordle/book/book_source.hpp"

#include <utility>
#include <vector>

#include "engine/core/assets.hpp"

namespace madang::wordle {
namespace {

// Room for the most words allowed, each with a comment, in UTF-16.
constexpr std::size_t kMaxFileBytes = 32 * kMebibyte;

tl::expected<std::vector<Word>, BookError> read_words(const std::string& path) {
    const auto text = read_text_file(path, kMaxFileBytes);
    if (!text) return tl::unexpected<BookError>(text.error());
    auto words = parse_word_list(*text);
    if (!words) return tl::unexpected<BookError>(BadWordFile{path, std::move(words.error())});
    return std::move(*words);
}

std::vector<std::string> guess_files(const BookSource& source) {
    std::vector<std::string> paths;
    if (!source.words && !source.strict) paths.push_back(asset_path("words/guesses.txt"));
    if (source.guesses) paths.push_back(*source.guesses);
    return paths;
}

}  // namespace

tl::expected<WordBook, BookError> open_book(const BookSource& source) {
    auto answers = read_words(source.words ? *source.words : asset_path("words/words.txt"));
    if (!answers) return tl::unexpected(answers.error());

    std::vector<Word> guesses;
    for (const std::string& path : guess_files(source)) {
        const auto words = read_words(path);
        if (!words) return tl::unexpected(words.error());
        if (!source.strict) guesses.insert(guesses.end(), words->begin(), words->end());
    }
    return WordBook(std::move(*answers), std::move(guesses));
}

}  // namespace madang::wordle
