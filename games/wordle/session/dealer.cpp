#include "games/wordle/session/dealer.hpp"

#include <filesystem>
#include <utility>

#include "engine/platform/paths.hpp"
#include "games/wordle/session/saved_form.hpp"

namespace madang::wordle {
namespace {

std::string book_id(const WordBook& book) {
    return fmt::format("{:016x}", book.fingerprint());
}

std::string full_path(const std::string& path) {
    std::error_code ignored;
    return path_text(std::filesystem::absolute(path_from(path), ignored));
}

Fields describe_book(const WordBook& book, const BookSource& source) {
    if (!source.words) return {};
    Fields setup{{saved::kBook, book_id(book)}, {saved::kWordsFile, full_path(*source.words)}};
    if (source.guesses && !source.strict) setup[saved::kGuessesFile] = full_path(*source.guesses);
    return setup;
}

// The book that a game was played with, if its files still hold it.
SharedBook find_book(const Fields& setup) {
    const auto file = [&](const char* key) {
        std::error_code ignored;
        const std::string path = field(setup, key);
        // Anything else, such as a pipe, might never end.
        const bool readable = path != "-" && std::filesystem::is_regular_file(path, ignored);
        return readable ? std::optional(path) : std::nullopt;
    };
    auto book = open_book({.words = file(saved::kWordsFile), .guesses = file(saved::kGuessesFile)});
    if (!book || book_id(*book) != field(setup, saved::kBook)) return nullptr;
    return std::make_shared<const WordBook>(std::move(*book));
}

}  // namespace

Dealer::Dealer(Store& store, WordBook book, const BookSource& source)
    : store_(&store),
      book_(std::make_shared<const WordBook>(std::move(book))),
      book_setup_(describe_book(*book_, source)),
      hard_(store.flag(saved::kHardSetting)) {}

Round Dealer::opening(const Request& request, int today) {
    hard_ |= request.hard;
    if (!request.day && !request.hard) {
        auto last = store_->latest({.kind = saved::kKind});
        const bool wanted = last && !last->finished() && (!custom() || is_own(last->setup));
        auto round = wanted ? reopen(std::move(*last)) : std::nullopt;
        return round ? std::move(*round) : of_day(today, today);
    }
    const int day = request.day.value_or(today);
    Round round = of_day(day, today);
    const Game& game = round.game();
    const bool too_late_for_hard = request.hard && !game.hard() && !game.can_switch_hard();
    if (too_late_for_hard || (request.day && game.over())) round = off_streak(day);
    if (request.hard && !round.game().hard()) round.switch_hard();
    return round;
}

Round Dealer::of_day(int day, int today) const {
    if (custom()) {
        auto round = latest({.kind = saved::kKind, .mode = saved::kCustomDay, .day = day});
        return round ? std::move(*round) : off_streak(day);
    }
    if (auto round = latest({.kind = saved::kKind, .mode = saved::kDaily, .day = day})) {
        return std::move(*round);
    }
    if (day == today) return fresh(saved::kDaily, day, book_->answer_on(day));
    auto round = latest({.kind = saved::kKind, .mode = saved::kArchive, .day = day});
    return round ? std::move(*round) : off_streak(day);
}

Round Dealer::practice(Random& random) const {
    auto last = latest({.kind = saved::kKind, .mode = practice_mode()});
    return last && !last->game().over() ? std::move(*last) : new_practice(random);
}

Round Dealer::new_practice(Random& random) const {
    return fresh(practice_mode(), std::nullopt, random.pick(book_->answers()));
}

std::optional<Round> Dealer::reopen(SavedGame game) const {
    const SharedBook found = is_own(game.setup) ? nullptr : find_book(game.setup);
    return Round::restore(*store_, found ? found : book_, std::move(game));
}

DayOutcomes Dealer::day_outcomes() const {
    return wordle::day_outcomes(*store_, field(book_setup_, saved::kBook));
}

void Dealer::set_hard(bool hard) {
    hard_ = hard;
    store_->set_flag(saved::kHardSetting, hard);
}

std::optional<Round> Dealer::latest(const GameFilter& filter) const {
    auto game = store_->latest(filter);
    if (game && !is_own(game->setup)) {
        // Another book was played since, which is rare enough to afford a search.
        game.reset();
        for (const GameSummary& summary : store_->history(filter)) {
            if (!is_own(summary.setup)) continue;
            game = store_->load(summary.id);
            break;
        }
    }
    return game ? Round::restore(*store_, book_, std::move(*game)) : std::nullopt;
}

Round Dealer::fresh(const char* mode, std::optional<int> day, Word answer) const {
    SavedGame game{.kind = saved::kKind, .mode = mode, .day = day, .setup = book_setup_};
    game.setup[saved::kAnswer] = answer.text();
    if (hard_) game.setup[saved::kHard] = "1";
    return Round::restore(*store_, book_, std::move(game)).value();
}

Round Dealer::off_streak(int day) const {
    return fresh(custom() ? saved::kCustomDay : saved::kArchive, day, book_->answer_on(day));
}

const char* Dealer::practice_mode() const {
    return custom() ? saved::kCustomPractice : saved::kPractice;
}

bool Dealer::is_own(const Fields& setup) const {
    return field(setup, saved::kBook) == field(book_setup_, saved::kBook);
}

}  // namespace madang::wordle
