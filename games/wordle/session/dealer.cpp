#include "games/wordle/session/dealer.hpp"

#include <utility>

#include "games/wordle/session/saved_form.hpp"

namespace madang::wordle {

Dealer::Dealer(Store& store, const WordBook& book, bool custom)
    : store_(&store),
      book_(&book),
      book_id_(custom ? fmt::format("{:016x}", book.fingerprint()) : "") {}

Round Dealer::opening(const Request& request, int today) const {
    if (!request.day && !request.hard) {
        auto last = latest({.kind = saved::kKind});
        return last && !last->game().over() ? std::move(*last) : of_day(today, today);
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
    if (!book_id_.empty()) {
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

DayOutcomes Dealer::day_outcomes() const {
    return wordle::day_outcomes(*store_, book_id_);
}

std::optional<Round> Dealer::latest(const GameFilter& filter) const {
    auto game = store_->latest(filter);
    if (game && field(game->setup, saved::kBook) != book_id_) {
        // Another book was played since, which is rare enough to afford a search.
        game.reset();
        for (const GameSummary& summary : store_->history(filter)) {
            if (field(summary.setup, saved::kBook) != book_id_) continue;
            game = store_->load(summary.id);
            break;
        }
    }
    return game ? Round::restore(*store_, std::move(*game)) : std::nullopt;
}

Round Dealer::fresh(const char* mode, std::optional<int> day, Word answer) const {
    SavedGame game{.kind = saved::kKind, .mode = mode, .day = day};
    game.setup[saved::kAnswer] = answer.text();
    if (!book_id_.empty()) game.setup[saved::kBook] = book_id_;
    if (store_->flag(saved::kHardSetting)) game.setup[saved::kHard] = "1";
    return Round::restore(*store_, std::move(game)).value();
}

Round Dealer::off_streak(int day) const {
    return fresh(book_id_.empty() ? saved::kArchive : saved::kCustomDay, day,
                 book_->answer_on(day));
}

const char* Dealer::practice_mode() const {
    return book_id_.empty() ? saved::kPractice : saved::kCustomPractice;
}

}  // namespace madang::wordle
