#include "games/wordle/cli/options.hpp"

#include <utility>

#include "engine/cli/text_input.hpp"
#include "engine/core/unicode.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {

std::vector<Option> game_options() {
    std::vector<std::string> books;
    books.reserve(kBooks.size());
    for (const BookId book : kBooks) books.emplace_back(book_name(book));
    return {
        {.name = "--book",
         .value = "en|easy|ko|ko5",
         .help = {"The word book: English, easy English, or Hangul of six or five jamo",
                  "단어장: 영어, 쉬운 영어, 자모 6개 또는 5개의 한글"},
         .choices = books},
        {.name = "--words",
         .value = "FILE",
         .help = {"Take the answers, and the accepted guesses, from this word list",
                  "정답과 입력할 수 있는 단어를 이 단어 목록에서 가져옵니다"}},
        {.name = "--guesses",
         .value = "FILE",
         .help = {"Also accept the words of this list as guesses",
                  "이 목록에 있는 단어도 입력할 수 있게 합니다"}},
        {.name = "--strict",
         .help = {"Accept only words that can be the answer", "정답이 될 수 있는 단어만 받습니다"}},
        {.name = "--hard",
         .help = {"Hard mode: every guess must use the letters revealed so far",
                  "하드 모드: 지금까지 밝혀진 글자를 반드시 써야 합니다"}},
        {.name = "--date",
         .value = "YYYY-MM-DD",
         .help = {"Play the word of this day instead of today's",
                  "오늘 대신 이 날짜의 단어로 합니다"}},
    };
}

BookSource book_source(const Arguments& arguments) {
    return {.words = arguments.text("--words"),
            .guesses = arguments.text("--guesses"),
            .strict = arguments.has("--strict"),
            .encoding = named_encoding(arguments),
            .book = book_named(arguments.text("--book").value_or(""))};
}

tl::expected<WordBook, std::string> chosen_book(const Arguments& arguments, Console& console) {
    std::vector<StrayBytes> strays;
    auto book = open_book(book_source(arguments), &strays);
    for (const StrayBytes& stray : strays)
        console.warn(describe_with_option(stray, console.language()));
    if (!book) return tl::unexpected(describe(book.error(), console.language()));
    return std::move(*book);
}

tl::expected<std::optional<Date>, std::string> chosen_date(const Arguments& arguments,
                                                           Language language) {
    const auto text = arguments.text("--date");
    if (!text) return std::nullopt;
    if (const auto date = Date::parse(trim(to_plain(*text)))) return date;
    return tl::unexpected(tr(
        language,
        {"--date \"{}\" is not a day on the calendar; write one as YYYY-MM-DD, like 2022-02-26",
         "--date \"{}\": 달력에 없는 날짜입니다. 2022-02-26처럼 YYYY-MM-DD 형식으로 적어 주세요"},
        printable(*text)));
}

std::string describe_argument(std::string_view name, std::string_view text, const Refusal& refusal,
                              WordShape shape, Language language) {
    return fmt::format("{} \"{}\": {}", name, printable(text), describe(refusal, language, shape));
}

tl::expected<Word, std::string> accepted_word(std::string_view name, std::string_view text,
                                              const WordBook& book, Language language) {
    const auto word = Word::parse(trim(to_plain(text)), book.shape());
    if (const auto known = word ? book.find(*word) : std::nullopt) return *known;
    const Refusal refusal = word ? Refusal{NotInBook::of(*word, book)} : Refusal{word.error()};
    return tl::unexpected(describe_argument(name, text, refusal, book.shape(), language));
}

std::string joined(std::span<const Word> words, std::string_view separator) {
    std::string text;
    for (const Word word : words) {
        if (!text.empty()) text += separator;
        text += word.text();
    }
    return text;
}

Progress progress_on(Console& console) {
    return [&console, shown = std::size_t{100}](std::size_t done, std::size_t total) mutable {
        const std::size_t percent = 100 * done / total;
        if (std::exchange(shown, percent) == percent) return;
        console.progress(console.tr({"Searching… {}%", "탐색 중… {}%"}, percent));
    };
}

}  // namespace madang::wordle
