#include "games/wordle/session/dealer.hpp"

#include <filesystem>
#include <utility>

#include "engine/core/encoding.hpp"
#include "engine/platform/paths.hpp"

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
    if (!source.encoding.empty()) setup[saved::kEncoding] = source.encoding;
    return setup;
}

// The book that a game was played with, if its files still hold it.
SharedBook find_book(const Fields& setup) {
    const auto file = [&](const char* key) {
        std::error_code ignored;
        const std::string path = field(setup, key);
        // Anything else, such as a pipe, might never end.
        const bool readable =
            path != "-" && std::filesystem::is_regular_file(path_from(path), ignored);
        return readable ? std::optional(path) : std::nullopt;
    };
    const std::string encoding = field(setup, saved::kEncoding);
    auto book = open_book({.words = file(saved::kWordsFile),
                           .guesses = file(saved::kGuessesFile),
                           .encoding = is_encoding(encoding) ? encoding : ""});
    if (!book || book_id(*book) != field(setup, saved::kBook)) return nullptr;
    return std::make_shared<const WordBook>(std::move(*book));
}

}  // namespace

Dealer::Dealer(Store& store, WordBook book, const BookSource& source)
    : store_(&store),
      book_(std::make_shared<const WordBook>(std::move(book))),
      book_setup_(describe_book(*book_, source)),
      hard_(store.flag(saved::kHardSetting)) {}

Session Dealer::opening(const Request& request, int today) {
    hard_ |= request.hard;
    if (!request.day && !request.hard) {
        auto last = game_to_resume(*store_, {.kind = saved::kKind});
        const bool wanted = last && !last->finished() && (!custom() || is_own(last->setup));
        auto round = wanted ? seat(Playthrough<Form>::resume(*store_, last)) : std::nullopt;
        return round ? std::move(*round) : of_day(today, today);
    }
    const int day = request.day.value_or(today);
    Session round = of_day(day, today);
    const Game& game = round.game();
    const bool too_late_for_hard = request.hard && !game.hard() && !game.can_switch_hard();
    if (too_late_for_hard || (request.day && game.over())) round = off_streak(day);
    if (request.hard && !round.game().hard()) round.switch_hard();
    return round;
}

Session Dealer::of_day(int day, int today) const {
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

Session Dealer::practice(Random& random) const {
    auto last = latest({.kind = saved::kKind, .mode = practice_mode()});
    return last && !last->game().over() ? std::move(*last) : new_practice(random);
}

Session Dealer::new_practice(Random& random) const {
    return fresh(practice_mode(), std::nullopt, random.pick(book_->answers()));
}

std::optional<Session> Dealer::reopen(SavedGame game) const {
    return seat(Playthrough<Form>::reopen(*store_, std::move(game)));
}

std::optional<Session> Dealer::seat(std::optional<Playthrough<Form>> round) const {
    if (!round) return std::nullopt;
    const Fields& book = round->game().book;
    const SharedBook found = is_own(book) ? nullptr : find_book(book);
    return Session(*std::move(round), found ? found : book_);
}

DayOutcomes Dealer::day_outcomes() const {
    return wordle::day_outcomes(*store_, field(book_setup_, saved::kBook));
}

void Dealer::set_hard(bool hard) {
    hard_ = hard;
    store_->set_flag(saved::kHardSetting, hard);
}

std::optional<Session> Dealer::latest(const GameFilter& filter) const {
    auto game = game_to_resume(*store_, filter);
    if (game && !is_own(game->setup)) {
        // Another book was played since, which is rare enough to afford a search.
        game.reset();
        for (const GameSummary& summary : store_->history(filter)) {
            if (!is_own(summary.setup)) continue;
            game = store_->load(summary.id);
            break;
        }
    }
    return seat(Playthrough<Form>::resume(*store_, std::move(game)));
}

Session Dealer::fresh(const char* mode, std::optional<int> day, Word answer) const {
    return {{*store_, Round{Game(answer, hard_), mode, day, book_setup_}}, book_};
}

Session Dealer::off_streak(int day) const {
    return fresh(custom() ? saved::kCustomDay : saved::kArchive, day, book_->answer_on(day));
}

const char* Dealer::practice_mode() const {
    return custom() ? saved::kCustomPractice : saved::kPractice;
}

bool Dealer::is_own(const Fields& setup) const {
    return field(setup, saved::kBook) == field(book_setup_, saved::kBook);
}

}  // namespace madang::wordle
