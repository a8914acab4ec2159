#include "games/wordle/session/challenges.hpp"

#include "games/wordle/session/dealer.hpp"
#include "games/wordle/session/preferences.hpp"
#include "games/wordle/text/challenge.hpp"

namespace madang::wordle {
namespace {

std::optional<SavedGame> first_game_of_day(const Store& store, BookId book, int day) {
    return game_of_day(store, {saved::kKind, saved::mode_in(book, saved::kDaily), day},
                       saved::mode_in(book, saved::kArchive));
}

}  // namespace

std::optional<SavedGame> game_answering(const Store& store, const Challenge& challenge) {
    const std::optional<SetWord> set = SetWord::read(challenge);
    if (!set) return std::nullopt;
    const auto has_the_word = [&set](const std::optional<SavedGame>& game) {
        const std::optional<Round> round = game ? Form::read(*game) : std::nullopt;
        return round && round->answer() == set->word;
    };
    if (auto game = set->day ? first_game_of_day(store, set->book, *set->day) : std::nullopt;
        has_the_word(game))
        return game;
    auto game =
        game_of_challenge(store, challenge_origin(saved::kKind, challenge.id, set->word.text()),
                          challenge, {saved::kKind, saved::mode_in(set->book, saved::kChallenge)});
    return has_the_word(game) ? game : std::nullopt;
}

std::optional<Contest> contest_of(SavedGame game) {
    const std::optional<Round> round = Form::read(game);
    if (!round || !round->over()) return std::nullopt;
    const SetWord set{book_id_of(*round), round->answer(),
                      round->custom() ? std::nullopt : round->day};
    return Contest{kWordChallenge, set.terms(), std::move(game),
                   showing_of(*round, round->helped())};
}

std::optional<Contest> my_contest(const Store& store, const Challenge& challenge) {
    std::optional<SavedGame> game = game_answering(store, challenge);
    return game ? contest_of(*std::move(game)) : std::nullopt;
}

std::optional<Contest> Session::contest() const {
    if (!game().over()) return std::nullopt;
    // A day that is played again is no second chance.
    const auto first = day() && !custom()
                           ? first_game_of_day(playthrough_.store(), book_id(), *day())
                           : std::nullopt;
    return contest_of(first.value_or(playthrough_.saved()));
}

std::optional<Session> accept(Store& store, const Challenge& challenge, int today,
                              Language language) {
    const std::optional<SetWord> set = SetWord::read(challenge);
    if (!set) return std::nullopt;
    const auto dealer = open_dealer(store, {.book = set->book});
    if (!dealer) return std::nullopt;

    // Until the player has chosen a book, theirs is the one that they played last.
    if (const BookId own = remembered_book(store, language); own != set->book)
        remember_book(store, own);
    const bool as_guest =
        favourite_book(store, book_shape(set->book).alphabet, language) != set->book;

    std::optional<SavedGame> known = game_answering(store, challenge);
    std::optional<Session> session = known ? dealer->reopen(*std::move(known)) : std::nullopt;
    const bool is_new = !session;
    if (is_new) session = dealer->of_friend(set->word, set->day, challenge.id, today);
    session->note_challenge(challenge, is_new && as_guest);
    return session;
}

}  // namespace madang::wordle
