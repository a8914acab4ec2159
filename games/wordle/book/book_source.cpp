#include "games/wordle/book/book_source.hpp"

#include <utility>
#include <vector>

#include "engine/core/assets.hpp"

namespace madang::wordle {
namespace {

// Room for the most words allowed, each with a comment, in UTF-16.
constexpr std::size_t kMaxFileBytes = 32 * kMebibyte;

struct WordFile {
    std::string path;
    std::string encoding{};
};

tl::expected<std::vector<Word>, BookError> read_words(const WordFile& file,
                                                      std::vector<StrayBytes>& strays) {
    const auto read = read_text_file(path_from(file.path), kMaxFileBytes, file.encoding);
    if (!read) return tl::unexpected<BookError>(read.error());
    if (read->stray) strays.push_back(*read->stray);
    auto words = parse_word_list(read->text);
    if (!words) return tl::unexpected<BookError>(BadWordFile{file.path, std::move(words.error())});
    return std::move(*words);
}

WordFile answer_file(const BookSource& source) {
    if (source.words) return {*source.words, source.encoding};
    return {asset_path("words/words.txt")};
}

std::vector<WordFile> guess_files(const BookSource& source) {
    std::vector<WordFile> files;
    if (!source.words && !source.strict) files.push_back({asset_path("words/guesses.txt")});
    if (source.guesses) files.push_back({*source.guesses, source.encoding});
    return files;
}

}  // namespace

tl::expected<WordBook, BookError> open_book(const BookSource& source) {
    std::vector<StrayBytes> ignored;
    return open_book(source, ignored);
}

tl::expected<WordBook, BookError> open_book(const BookSource& source,
                                            std::vector<StrayBytes>& strays) {
    auto answers = read_words(answer_file(source), strays);
    if (!answers) return tl::unexpected(answers.error());

    std::vector<Word> guesses;
    for (const WordFile& file : guess_files(source)) {
        const auto words = read_words(file, strays);
        if (!words) return tl::unexpected(words.error());
        if (!source.strict) guesses.insert(guesses.end(), words->begin(), words->end());
    }
    return WordBook(std::move(*answers), std::move(guesses));
}

}  // namespace madang::wordle
