#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

#include "engine/core/unicode.hpp"
#include "games/wordle/cli/command.hpp"
#include "games/wordle/cli/options.hpp"
#include "games/wordle/coach/review.hpp"
#include "games/wordle/rules/game.hpp"
#include "games/wordle/text/share.hpp"

namespace madang::wordle {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double number) {
    constexpr double kSixPlaces = 1e6;
    return std::round(number * kSixPlaces) / kSixPlaces;
}

Json marks_json(Feedback feedback) {
    constexpr std::array kNames{"grey", "yellow", "green"};
    Json marks = Json::array();
    for (std::size_t place = 0; place < feedback.size(); ++place) {
        marks.push_back(kNames[static_cast<std::size_t>(feedback[place])]);
    }
    return marks;
}

Json remaining_json(const GuessReview& guess) {
    if (guess.words_after > kMostWordsListed) return nullptr;
    Json words = Json::array();
    for (const Word word : guess.remaining) words.push_back(word.text());
    return words;
}

Json guess_json(const GuessReview& guess) {
    return {{"guess", guess.row.guess.text()},
            {"marks", marks_json(guess.row.feedback)},
            {"words_before", guess.words_before},
            {"words_left", guess.words_after},
            {"remaining", remaining_json(guess)},
            {"skill", guess.skill},
            {"luck", guess.luck},
            {"expected_guesses", rounded(guess.outlook.expected_guesses)},
            {"win_chance", rounded(guess.outlook.win_chance)},
            {"suggestion",
             {{"guess", guess.suggestion.text()},
              {"expected_guesses", rounded(guess.suggestion_outlook.expected_guesses)},
              {"win_chance", rounded(guess.suggestion_outlook.win_chance)},
              {"proven", guess.proven}}}};
}

const char* result_of(const Game& game) {
    if (game.won()) return "won";
    return game.over() ? "lost" : "unfinished";
}

std::string review_json(const Game& game, const Review& review) {
    Json guesses = Json::array();
    for (const GuessReview& guess : review.guesses) guesses.push_back(guess_json(guess));
    return Json{
        {"answer", game.answer().text()}, {"hard", game.hard()}, {"result", result_of(game)},
        {"skill", review.skill},          {"luck", review.luck}, {"guesses", guesses}}
        .dump(2);
}

tl::expected<Word, std::string> chosen_answer(const Arguments& arguments, const WordBook& book,
                                              Language language) {
    auto answer = accepted_word("ANSWER", arguments.text("ANSWER").value_or(""), book, language);
    if (!answer || std::ranges::count(book.answers(), *answer) > 0) return answer;
    return tl::unexpected(
        tr(language,
           {"ANSWER \"{}\" is accepted as a guess but is never the answer; --words FILE gives "
            "other answers",
            "ANSWER \"{}\": 입력할 수는 있지만 정답으로는 나오지 않는 단어입니다. --words FILE로 "
            "정답 목록을 바꿀 수 있습니다"},
           answer->text()));
}

tl::expected<Game, std::string> chosen_game(const Arguments& arguments, const WordBook& book,
                                            Language language) {
    const auto answer = chosen_answer(arguments, book, language);
    if (!answer) return tl::unexpected(answer.error());

    Game game(*answer, arguments.has("--hard"));
    for (const std::string& text : arguments.all("GUESS")) {
        const std::string name = tr(language, {"Guess {}", "{}번째 시도"}, game.rows().size() + 1);
        if (game.over()) {
            return tl::unexpected(
                tr(language,
                   {"{} \"{}\": the game was already over", "{} \"{}\": 게임이 이미 끝난 뒤입니다"},
                   name, printable(text)));
        }
        const auto row = game.play(trim(to_plain(text)), book);
        if (!row)
            return tl::unexpected(
                describe_argument(name, text, row.error(), book.shape(), language));
    }
    return game;
}

std::string describe(const Outlook& outlook, Language language) {
    std::string text =
        tr(language, {"{:.2f} guesses expected", "예상 {:.2f}회"}, outlook.expected_guesses);
    if (outlook.win_chance < 1) {
        // Rounded down, so that a risk never reads as 100%.
        const auto percent = static_cast<int>(100 * outlook.win_chance + 1e-9);
        text += tr(language, {", {}% to win", ", 승률 {}%"}, percent);
    }
    return text;
}

void print_suggestion(Console& console, const GuessReview& guess) {
    const std::string word = guess.suggestion.upper_text();
    const std::string outlook = describe(guess.suggestion_outlook, console.language());
    const bool played = guess.suggestion == guess.row.guess;
    if (played && guess.proven) {
        console.say({"   No guess was better.", "   최선의 선택이었습니다."});
    } else if (played) {
        console.say(
            {"   The coach found nothing better.", "   코치도 더 나은 단어를 찾지 못했습니다."});
    } else if (guess.proven) {
        console.say({"   Best guess: {} ({})", "   최선의 단어: {} ({})"}, word, outlook);
    } else {
        console.say({"   Coach's pick: {} ({})", "   코치의 추천: {} ({})"}, word, outlook);
    }
}

void print_guess(Console& console, std::size_t number, const GuessReview& guess) {
    console.print(fmt::format("{}. {} {}  ", number, guess.row.guess.upper_text(),
                              squares(guess.row.feedback)));
    if (guess.row.feedback.is_win()) {
        console.say({"found among {} [word|words]", "후보 {}개 중에서 정답"}, guess.words_before);
    } else {
        console.say({"{} → {} [word|words] left", "남은 단어 {}개 → {}개"}, guess.words_before,
                    guess.words_after);
    }
    console.say({"   Skill {}, luck {} ({})", "   실력 {}, 운 {} ({})"}, guess.skill, guess.luck,
                describe(guess.outlook, console.language()));
    print_suggestion(console, guess);
    if (!guess.remaining.empty()) {
        console.say({"   Left: {}", "   남은 단어: {}"}, joined(guess.remaining, ", "));
    }
}

void print_review(Console& console, const Game& game, const Review& review) {
    std::size_t number = 0;
    for (const GuessReview& guess : review.guesses) {
        print_guess(console, ++number, guess);
        console.print_line();
    }
    const std::string score =
        game.over() ? score_text(game) : console.tr({"Unfinished", "진행 중"});
    console.say({"{}: skill {}, luck {}", "{}: 실력 {}, 운 {}"}, score, review.skill, review.luck);
}

int review(const Invocation& invocation) {
    Console& console = invocation.console;
    const auto book = chosen_book(invocation.arguments, console);
    if (!book) return console.error(book.error());
    const auto game = chosen_game(invocation.arguments, *book, console.language());
    if (!game) return console.error(game.error());

    const Position position{{game->rows().begin(), game->rows().end()}, game->hard()};
    // A legal game with one of the book's answers always has a review.
    const Review report = review_game(*book, position, {}, progress_on(console)).value();
    console.progress({});
    if (invocation.arguments.has("--json")) {
        console.print_line(review_json(*game, report));
    } else {
        print_review(console, *game, report);
    }
    return kExitSuccess;
}

}  // namespace

Command review_command() {
    return {
        .name = "review",
        .summary = {"Grade each guess of a game for skill and luck",
                    "한 게임의 시도마다 실력과 운을 평가합니다"},
        .examples = {"madang wordle review spill crane hotly spill",
                     "madang wordle review --hard --json spill crane hotly spill",
                     "madang wordle review --book ko 과정 인간 공장 과정"},
        .options = {{.name = "ANSWER",
                     .help = {"The word that was to be found", "그 게임의 정답"},
                     .required = true},
                    {.name = "GUESS",
                     .help = {"The guesses, in the order played", "입력한 단어들(순서대로)"},
                     .required = true,
                     .repeated = true},
                    {.name = "--json",
                     .help = {"Print the report as JSON", "결과를 JSON으로 출력합니다"}}},
        .inherits = {"--book", "--words", "--guesses", "--strict", "--hard"},
        .run = review,
    };
}

}  // namespace madang::wordle
