#include "games/wordle/live/race.hpp"

#include "games/wordle/book/book_source.hpp"
#include "games/wordle/text/share.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

using live::Who;
using Kind = live::Play::Kind;

// A table is replayed at every change.
SharedBook racing_book(BookId id) {
    static std::map<BookId, SharedBook> books;
    SharedBook& book = books[id];
    if (book) return book;
    if (auto opened = open_book({.book = id}))
        book = std::make_shared<const WordBook>(*std::move(opened));
    return book;
}

std::optional<Feedback> colours_in(std::string_view digits, std::size_t length) {
    if (digits.size() != length || digits.find_first_not_of("012") != std::string_view::npos)
        return std::nullopt;
    std::size_t index = 0;
    for (std::size_t place = length; place-- > 0;) index = (3 * index) + (digits[place] - '0');
    return Feedback(index, length);
}

}  // namespace

Race::Race(const live::Deal& given, BookId id, SharedBook words)
    : live::Round(given),
      book_id(id),
      book(std::move(words)),
      answer(Random(given.seed).pick(book->answers())) {}

std::unique_ptr<live::Round> Race::dealt(const live::Deal& given) {
    const std::optional<BookId> id = book_named(given.terms);
    SharedBook words = id ? racing_book(*id) : nullptr;
    return words ? std::make_unique<Race>(given, *id, std::move(words)) : nullptr;
}

bool Race::take(Who who, const live::Play& play) {
    Runner& runner = runners_[who];
    if (play.kind == Kind::Hide) {
        const std::optional<Feedback> colours = colours_in(play.text, answer.size());
        if (!colours || !awaits(who)) return false;
        runner.colours.push_back(*colours);
        if (const auto guess = Word::parse(play.secret, answer.shape()))
            runner.guesses.push_back(*guess);
        last_to_guess_ = who;
        return true;
    }
    if (play.kind != Kind::Show || result() == Outcome::Unfinished ||
        runner.shown == runner.colours.size())
        return false;
    const auto guess = Word::parse(play.secret, answer.shape());
    runner.has_lied |= !guess || Feedback::of(*guess, answer) != runner.colours[runner.shown];
    if (who == Who::Friend && !runner.has_lied) runner.guesses.push_back(*guess);
    ++runner.shown;
    return true;
}

std::optional<live::Play> Race::owed(live::Timing /*timing*/) const {
    const bool is_due =
        result() != Outcome::Unfinished && runners_.mine.shown < runners_.mine.guesses.size();
    return is_due ? std::optional(live::Play{Kind::Show}) : std::nullopt;
}

// One who can no longer be caught need not wait.
Outcome Race::forfeit(Who leaver) {
    const Runner& runner = runners_[leaver];
    const bool has_won =
        runner.has_solved() && runners_[other(leaver)].colours.size() + 1 >= runner.colours.size();
    return won_by(has_won ? leaver : other(leaver));
}

Outcome Race::result() const {
    const auto& [me, rival] = runners_;
    if (!me.is_done() || !rival.is_done()) return Outcome::Unfinished;
    if (!me.has_solved() && !rival.has_solved()) return Outcome::Drawn;
    if (me.has_solved() != rival.has_solved())
        return won_by(me.has_solved() ? Who::Me : Who::Friend);
    if (me.colours.size() == rival.colours.size()) return won_by(other(last_to_guess_));
    return won_by(me.colours.size() < rival.colours.size() ? Who::Me : Who::Friend);
}

wordle::Round Race::my_round() const {
    Game game = Game::replay(answer, false, runners_.mine.guesses).value_or(Game(answer, false));
    if (has_left.mine && !game.over()) game.give_up();
    return {game, saved::mode_in(book_id, saved::kRace), {}, {}};
}

void Race::keep(Store& store, const Clock& /*clock*/) const {
    if (!runners_.mine.guesses.empty()) deal.keep(store, Form::write(my_round()));
}

tl::expected<live::Play, std::string> Race::read(std::string_view line, live::Timing /*timing*/,
                                                 Language language) const {
    const auto row = Game(answer, false).play(line, *book);
    if (!row) return tl::unexpected(describe(row.error(), language, answer.shape()));
    live::Play play{.kind = Kind::Hide, .secret = row->guess.text()};
    for (std::size_t place = 0; place < answer.size(); ++place)
        play.text += static_cast<char>('0' + static_cast<int>(row->feedback[place]));
    return play;
}

std::vector<std::string> Race::transcript(Language language) const {
    std::vector lines{tr(language, {"{}: enter your guesses.", "{}: 단어를 입력하세요."},
                         book_title(book_id).in(language))};
    for (std::size_t row = 0; row < kMaxTries; ++row) {
        for (const Who who : live::kBoth) {
            if (row >= runners_[who].colours.size()) continue;
            lines.push_back(
                tr(language,
                   who == Who::Me ? Phrase{"You: {}", "나: {}"} : Phrase{"Friend: {}", "친구: {}"},
                   squares(runners_[who].colours[row])));
        }
    }
    if (!is_over() || awaits(Who::Me)) return lines;
    lines.push_back(tr(language, {"The word was {}.", "정답은 {}입니다."}, answer.text()));
    lines.push_back(tr(language, live::verdict_of(outcome())));
    return lines;
}

}  // namespace madang::wordle
