#include "games/wordle/session/round.hpp"

#include <utility>
#include <vector>

#include "games/wordle/session/saved_form.hpp"

namespace madang::wordle {
namespace {

// Past the year 9999, and far from overflowing a date.
constexpr int kFarthestDay = 3'000'000;

}  // namespace

Round::Round(Store& store, SharedBook book, SavedGame saved, Game game)
    : store_(&store), book_(std::move(book)), saved_(std::move(saved)), game_(std::move(game)) {}

std::optional<Round> Round::restore(Store& store, SharedBook book, SavedGame saved) {
    const auto answer = Word::parse(field(saved.setup, saved::kAnswer));
    const int day = saved.day.value_or(0);
    if (!answer || day < -kFarthestDay || day > kFarthestDay) return std::nullopt;
    std::vector<Word> guesses;
    for (const std::string& move : saved.moves) {
        const auto guess = Word::parse(move);
        if (!guess) return std::nullopt;
        guesses.push_back(*guess);
    }
    auto game = Game::replay(*answer, saved.setup.contains(saved::kHard), guesses);
    if (!game) return std::nullopt;
    return Round(store, std::move(book), std::move(saved), std::move(*game));
}

tl::expected<Row, Refusal> Round::play(std::string_view text) {
    const auto row = game_.play(text, *book_);
    if (!row) return row;
    // The last guess and the outcome go in one commit, so no crash can part them.
    saved_.moves.push_back(row->guess.text());
    if (game_.over()) {
        saved_.outcome = game_.won() ? Outcome::Won : Outcome::Lost;
        saved_.score = static_cast<int>(saved_.moves.size());
    }
    store_->save(saved_);
    return row;
}

void Round::take_up() {
    if (saved_.id != 0 && !game_.over()) store_->save(saved_);
}

void Round::switch_hard() {
    game_.switch_hard();
    if (game_.hard()) {
        saved_.setup[saved::kHard] = "1";
    } else {
        saved_.setup.erase(saved::kHard);
    }
    if (saved_.id != 0) store_->save(saved_);
}

void Round::mark_hinted() {
    if (saved_.setup.emplace(saved::kHinted, "1").second) store_->save(saved_);
}

bool Round::counts_for_streak() const {
    return saved_.mode == saved::kDaily;
}

bool Round::from_archive() const {
    return saved_.mode == saved::kArchive;
}

bool Round::custom() const {
    return saved_.setup.contains(saved::kBook);
}

bool Round::hinted() const {
    return saved_.setup.contains(saved::kHinted);
}

}  // namespace madang::wordle
