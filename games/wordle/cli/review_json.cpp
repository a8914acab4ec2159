#include "games/wordle/cli/review_json.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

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

}  // namespace

std::string review_json(const Game& game, const Review& review) {
    Json guesses = Json::array();
    for (const GuessReview& guess : review.guesses) guesses.push_back(guess_json(guess));
    return Json{
        {"answer", game.answer().text()}, {"hard", game.hard()}, {"result", result_of(game)},
        {"skill", review.skill},          {"luck", review.luck}, {"guesses", guesses}}
        .dump(2);
}

}  // namespace madang::wordle
