#include "games/wordle/session/dealer.hpp"

#include <filesystem>
#include <utility>

#include "engine/platform/encoding.hpp"
#include "engine/platform/paths.hpp"
#include "games/wordle/session/preferences.hpp"

namespace madang::wordle {
namespace {

std::string fingerprint_text(const WordBook& book) {
    return fmt::format("{:016x}", book.fingerprint());
}

std::string full_path(const std::string& path) {
    std::error_code ignored;
    return path_text(std::filesystem::absolute(path_from(path), ignored));
}

Fields describe_book(const WordBook& book, const BookSource& source) {
    if (!source.words) return {};
    Fields setup{{saved::kBook, fingerprint_text(book)},
                 {saved::kWordsFile, full_path(*source.words)}};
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
    if (!book || fingerprint_text(*book) != field(setup, saved::kBook)) return nullptr;
    return std::make_shared<const WordBook>(std::move(*book));
}

}  // namespace

Dealer::Dealer(Store& store, WordBook book, const BookSource& source)
    : store_(&store),
      book_id_(source.words ? BookId::En : source.book.value_or(BookId::En)),
      book_(std::make_shared<const WordBook>(std::move(book))),
      book_setup_(describe_book(*book_, source)),
      hard_(store.flag(saved::kHardSetting)) {}

Session Dealer::opening(const Request& request, int today) {
    hard_ |= request.hard;
    if (!request.day && !request.hard) {
        auto last = request.this_book && !custom() ? last_game(*store_, book_id_)
                                                   : unfinished_game(*store_, today, book_id_);
        const bool wanted = last && !last->finished() && !is_premature(*last, today) &&
                            (!custom() || is_own(last->setup));
        auto session = wanted ? seat(Playthrough<Form>::resume(*store_, last)) : std::nullopt;
        return session ? std::move(*session) : of_day(today, today);
    }
    const int day = request.day.value_or(today);
    Session session = of_day(day, today);
    const Game& game = session.game();
    const bool too_late_for_hard = request.hard && !game.hard() && !game.can_switch_hard();
    if (too_late_for_hard || (request.day && game.over())) session = off_streak(day);
    if (request.hard && !session.game().hard()) session.switch_hard();
    return session;
}

Session Dealer::of_day(int day, int today) const {
    if (custom()) {
        auto session = latest(saved::kCustomDay, day);
        return session ? std::move(*session) : off_streak(day);
    }
    if (auto session = latest(saved::kDaily, day)) {
        return std::move(*session);
    }
    if (day == today) return fresh(saved::kDaily, day, book_->answer_on(day));
    auto session = latest(saved::kArchive, day);
    return session ? std::move(*session) : off_streak(day);
}

Session Dealer::practice(Random& random) const {
    auto last = latest(practice_mode(), std::nullopt);
    if (last && !last->game().over()) return std::move(*last);
    return fresh(practice_mode(), std::nullopt, random.pick(book_->answers()));
}

Session Dealer::new_practice(Random& random) const {
    Session session = fresh(practice_mode(), std::nullopt, random.pick(book_->answers()));
    session.clear_draft();
    return session;
}

Session Dealer::of_friend(Word word, std::optional<int> day, int challenge, int today) const {
    if (day && std::abs(std::int64_t{*day}) <= kFarthestDay && book_->answer_on(*day) == word)
        return is_current(*day, today) ? fresh(saved::kDaily, day, word) : off_streak(*day);
    Round round{Game(word, hard_), saved::mode_in(book_id_, saved::kChallenge), {}, {}};
    round.challenge = challenge;
    return {{*store_, round}, book_};
}

std::optional<Session> Dealer::reopen(SavedGame game) const {
    return seat(Playthrough<Form>::reopen(*store_, std::move(game)));
}

std::optional<Session> Dealer::seat(std::optional<Playthrough<Form>> round) const {
    if (!round) return std::nullopt;
    SharedBook book = book_for(round->game());
    if (!book) return std::nullopt;
    return Session(*std::move(round), std::move(book));
}

// A custom game whose files have changed goes on with a bundled book.
SharedBook Dealer::book_for(const Round& round) const {
    if (round.custom()) {
        if (is_own(round.book) && round.answer().shape() == book_->shape()) return book_;
        SharedBook found = find_book(round.book);
        if (found && found->shape() == round.answer().shape()) return found;
    }
    const BookId id = book_id_of(round);
    if (id == book_id_ && !custom()) return book_;
    auto book = open_book({.strict = store_->flag(saved::kStrictSetting), .book = id});
    return book ? std::make_shared<const WordBook>(*std::move(book)) : nullptr;
}

DayOutcomes Dealer::day_outcomes() const {
    if (custom()) return custom_day_outcomes(*store_, field(book_setup_, saved::kBook));
    return wordle::day_outcomes(*store_, book_id_);
}

void Dealer::set_hard(bool hard) {
    hard_ = hard;
    store_->set_flag(saved::kHardSetting, hard);
}

std::optional<Session> Dealer::latest(const char* mode, std::optional<int> day) const {
    const GameFilter filter{
        .kind = saved::kKind, .mode = saved::mode_in(book_id_, mode), .day = day};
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
    const Round round{Game(answer, hard_), saved::mode_in(book_id_, mode), day, book_setup_};
    return {{*store_, round}, book_};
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

tl::expected<Dealer, BookError> open_dealer(Store& store, BookSource source,
                                            std::vector<StrayBytes>* strays) {
    // Naming a file of guesses outranks the setting.
    source.strict |= !source.guesses && store.flag(saved::kStrictSetting);
    auto book = open_book(source, strays);
    if (!book) return tl::unexpected(book.error());
    return Dealer(store, *std::move(book), source);
}

tl::expected<Dealer, BookError> choose_book(Store& store, BookId book) {
    auto dealer = open_dealer(store, {.book = book});
    if (dealer) remember_book(store, book);
    return dealer;
}

}  // namespace madang::wordle
