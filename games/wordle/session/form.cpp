#include "games/wordle/session/form.hpp"

namespace madang::wordle {
namespace {

// Past the year 9999, and far from overflowing a date.
constexpr int kFarthestDay = 3'000'000;

}  // namespace

std::optional<Round> Form::read(const SavedGame& game) {
    const auto answer = Word::parse(field(game.setup, saved::kAnswer));
    const int day = game.day.value_or(0);
    if (!answer || day < -kFarthestDay || day > kFarthestDay) return std::nullopt;
    std::vector<Word> guesses;
    for (const std::string& move : game.moves) {
        const auto guess = Word::parse(move);
        if (!guess) return std::nullopt;
        guesses.push_back(*guess);
    }
    auto replayed = wordle::Game::replay(*answer, game.setup.contains(saved::kHard), guesses);
    if (!replayed) return std::nullopt;

    Fields book = game.setup;
    for (const char* key : {saved::kAnswer, saved::kHard, saved::kHinted}) book.erase(key);
    return Round{*std::move(replayed), game.mode, game.day, std::move(book),
                 game.setup.contains(saved::kHinted)};
}

SavedGame Form::write(const Round& round) {
    SavedGame game{.kind = saved::kKind, .mode = round.mode, .day = round.day, .setup = round.book};
    game.setup[saved::kAnswer] = round.game.answer().text();
    if (round.game.hard()) game.setup[saved::kHard] = "1";
    if (round.hinted) game.setup[saved::kHinted] = "1";
    for (const Row& row : round.game.rows()) game.moves.push_back(row.guess.text());
    if (round.game.over()) {
        game.outcome = round.game.won() ? Outcome::Won : Outcome::Lost;
        game.score = static_cast<int>(game.moves.size());
    }
    return game;
}

}  // namespace madang::wordle
