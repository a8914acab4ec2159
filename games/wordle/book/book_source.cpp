#include "games/wordle/book/book_source.hpp"

#include <utility>

#include "engine/platform/assets.hpp"

namespace madang::wordle {
namespace {

// Room for the most words allowed, each with a comment, in UTF-16.
constexpr std::size_t kMaxFileBytes = 32 * kMebibyte;

struct WordFile {
    std::string path;
    std::string encoding{};
};

struct WordFiles {
    std::vector<WordFile> answers{};
    std::vector<WordFile> guesses{};
    std::vector<WordFile> familiar{};
    std::vector<WordFile> recent{};
};

WordFiles bundled_files(BookId book) {
    const std::string folder = book == BookId::En ? "" : fmt::format("{}/", book_name(book));
    const auto file = [](const std::string& name) { return WordFile{asset_path("words/" + name)}; };
    WordFiles files{.answers = {file(folder + (book == BookId::En ? "words.txt" : "answers.txt"))}};
    if (book == BookId::Easy) {
        // A learner may play any word of `en`, but cannot be expected to know it.
        files.guesses = {file("words.txt"), file("guesses.txt")};
        files.recent = {file("recent.txt")};
    } else {
        files.guesses = {file(folder + "guesses.txt")};
        files.familiar = {file(folder + "familiar.txt")};
        files.recent = {file(folder + "recent.txt")};
    }
    return files;
}

WordFiles files_of(const BookSource& source) {
    WordFiles files = source.words ? WordFiles{.answers = {{*source.words, source.encoding}}}
                                   : bundled_files(source.book.value_or(BookId::En));
    if (source.strict) files = {.answers = files.answers};
    if (source.guesses) files.guesses.push_back({*source.guesses, source.encoding});
    return files;
}

// Without a `shape`, the first file sets it.
tl::expected<std::vector<Word>, BookError> read_words(std::span<const WordFile> files,
                                                      std::optional<WordShape> shape,
                                                      std::vector<StrayBytes>* strays) {
    std::vector<Word> all;
    for (const WordFile& file : files) {
        const auto read = read_text_file(path_from(file.path), kMaxFileBytes, file.encoding);
        if (!read) return tl::unexpected<BookError>(read.error());
        if (read->stray && strays != nullptr) strays->push_back(*read->stray);
        if (!shape) shape = shape_of_list(read->text);
        const auto words = parse_word_list(read->text, *shape);
        if (!words) return tl::unexpected<BookError>(BadWordFile{file.path, words.error(), *shape});
        all.insert(all.end(), words->begin(), words->end());
    }
    return all;
}

}  // namespace

tl::expected<WordBook, BookError> open_book(const BookSource& source,
                                            std::vector<StrayBytes>* strays) {
    const WordFiles files = files_of(source);
    const auto named_shape = source.book ? std::optional(book_shape(*source.book)) : std::nullopt;
    auto answers = read_words(files.answers, named_shape, strays);
    if (!answers) return tl::unexpected(answers.error());

    const WordShape shape = answers->front().shape();
    auto guesses = read_words(files.guesses, shape, strays);
    if (!guesses) return tl::unexpected(guesses.error());
    if (source.strict) return WordBook(*std::move(answers));
    if (source.words) return WordBook(*std::move(answers), *std::move(guesses));

    auto familiar = read_words(files.familiar, shape, strays);
    if (!familiar) return tl::unexpected(familiar.error());
    auto recent = read_words(files.recent, shape, strays);
    if (!recent) return tl::unexpected(recent.error());
    WordBook book(*std::move(answers), *std::move(guesses), *std::move(familiar));
    book.accept_too(*std::move(recent));
    book.nouns_only = shape.alphabet == Alphabet::Hangul;
    return book;
}

}  // namespace madang::wordle
