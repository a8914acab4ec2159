#include "games/wordle/scene/labels.hpp"

#include <vector>

#include "engine/core/unicode.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/session/ledger.hpp"
#include "games/wordle/rules/day.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/session/form.hpp"
#include "games/wordle/session/preferences.hpp"
#include "games/wordle/session/statistics.hpp"
#include "games/wordle/text/challenge.hpp"
#include "games/wordle/text/share.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

constexpr Phrase kHard{"hard", "하드 모드"};
constexpr Phrase kOwnWords{"own words", "내 단어 목록"};

std::string dotted(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) text += (text.empty() ? "" : " · ") + part;
    return text;
}

std::string puzzle_name(std::optional<int> day, bool from_friend, Language language) {
    if (from_friend) return tr(language, kChallenge);
    return day ? fmt::format("#{}", *day) : tr(language, kPractice);
}

std::string progress(Outcome outcome, std::size_t guesses, Language language) {
    if (outcome == Outcome::Won) return tr(language, {"solved in {}", "{}번 만에 성공"}, guesses);
    if (outcome != Outcome::Unfinished) return tr(language, {"not solved", "실패"});
    constexpr std::array kTimes{"한", "두", "세", "네", "다섯", "여섯"};
    if (language == Language::English) return fmt::format("{} of 6 tries used", guesses);
    return fmt::format("기회가 {} 번 남았어요",
                       kTimes[kMaxTries - 1 - std::min(guesses, kMaxTries - 1)]);
}

// For a Korean the English books are a choice of level.
DailyPuzzle offer_of(BookId book, Language language) {
    const bool latin = book_shape(book).alphabet == Alphabet::Latin;
    DailyPuzzle offer{.title = tr(language, screen_title(book)),
                      .emblem = emblem_of(book),
                      .suggested = book == BookId::En};
    if (book != BookId::En) offer.detail = tr(language, book_summary(book));
    if (language != Language::Korean) return offer;
    offer.suggested = book == BookId::Ko || book == BookId::Easy;
    if (!latin) return offer;
    offer.question = "영어는 어느 쪽이 맞나요?";
    if (book == BookId::En) offer.detail = "원어민도 어려운 단어가 나와요";
    return offer;
}

}  // namespace

std::string today_line(const std::optional<SavedGame>& game, Language language) {
    if (!game) return tr(language, {"Today's word is waiting", "오늘의 문제를 풀어 보세요"});
    if (!game->finished() && language == Language::Korean)
        return progress(game->outcome, game->moves.size(), language);
    return tr(language, {"Today: {}", "오늘: {}"},
              progress(game->outcome, game->moves.size(), language));
}

Emblem emblem_of(BookId book) {
    return {book == BookId::Easy || book == BookId::Ko5 ? rgb(0xB5890F) : kGreen,
            book_shape(book).alphabet == Alphabet::Latin ? "A" : "ㅎ"};
}

Phrase screen_title(BookId book) {
    constexpr std::array<Phrase, kBooks.size()> kTitles{{
        {"Wordle", "영어 워들"},
        {"Easy Wordle", "쉬운 영어 워들"},
        {"Hangul Wordle", "한글 워들"},
        {"Hangul Wordle 5", "한글 워들 5칸"},
    }};
    return kTitles[static_cast<std::size_t>(book)];
}

std::string round_subtitle(const Session& session, int today, bool brief, Language language) {
    if (saved::plain_mode(session.game().mode) == saved::kRace) return tr(language, kRaceTitle);
    const std::string name = puzzle_name(session.day(), session.from_friend(), language);
    if (brief) return session.game().hard() ? name + '*' : name;
    std::vector parts{name};
    if (const auto rival = session.rival())
        parts.push_back(rival_line(*rival, kWordChallenge, language));
    if (session.day().value_or(today) != today)
        parts.push_back(short_date(language, date_of_day(*session.day())));
    if (session.custom()) parts.push_back(tr(language, kOwnWords));
    if (session.game().hard()) parts.push_back(tr(language, kHard));
    return dotted(parts);
}

std::string history_line(const GameSummary& game, Language language) {
    std::vector parts{puzzle_name(game.day, game.setup.contains(kChallengeKey), language)};
    if (saved::plain_mode(game.mode) == saved::kRace) parts = {tr(language, kRaceTitle)};
    if (game.outcome != Outcome::Unfinished) {
        parts.push_back(ascii_upper(printable(field(game.setup, saved::kAnswer))));
    }
    parts.push_back(progress(game.outcome, game.move_count, language));
    if (const BookId book = saved::book_of(game.mode).value_or(BookId::En); book != BookId::En) {
        parts.push_back(tr(language, book_title(book)));
    }
    if (saved::plain_mode(game.mode) == saved::kArchive)
        parts.push_back(tr(language, {"archive", "지난 문제"}));
    if (game.setup.contains(saved::kBook)) parts.push_back(tr(language, kOwnWords));
    if (game.setup.contains(saved::kHard)) parts.push_back(tr(language, kHard));
    if (was_helped(game.setup))
        parts.push_back(tr(language, game.setup.contains(saved::kHinted) ? kWithHints : kWithHelp));
    return dotted(parts);
}

CardStatus card_status(const Store& store, int today, Language language) {
    const BookId book = remembered_book(store, language);
    const auto [daily, last] = read_standing(store, today, book);

    if (last && (!daily || daily->id != last->id)) {
        return {
            .text = dotted({puzzle_name(last->day, last->setup.contains(kChallengeKey), language),
                            progress(last->outcome, last->moves.size(), language)}),
            .in_progress = true};
    }
    std::vector parts{today_line(daily, language)};
    if (const int streak = current_streak(store, today, book); streak > 0) {
        parts.push_back(tr(language, {"{}-day streak", "{}일 연속"}, streak));
    }
    return {.text = dotted(parts), .in_progress = daily && !daily->finished()};
}

std::array<DailyPuzzle, kBooks.size()> daily_rows(Context& context) {
    const int today = day_number(context.clock.today());
    std::array<DailyPuzzle, kBooks.size()> rows;
    for (const BookId book : kBooks) {
        DailyPuzzle& row = rows.at(static_cast<std::size_t>(book));
        row = offer_of(book, context.language());
        row.games = {saved::kKind, saved::mode_in(book, saved::kDaily), today};
        const std::optional<SavedGame> game = game_to_resume(context.store, row.games);
        if (!game) continue;
        row.outcome = game->outcome;
        row.figure = fmt::format(
            "{}/{}", game->outcome == Outcome::Lost ? "X" : std::to_string(game->moves.size()),
            kMaxTries);
        row.helped = was_helped(game->setup);
        row.share = [&settings = context.settings, game = *game, book, title = row.title] {
            const std::optional<Round> round = Form::read(game);
            if (!round) return title;
            return share_text(
                *round, {fmt::format("#{}", *game.day), round->helped(),
                         settings.color_blind ? Squares::ColourBlind : Squares::Standard, book});
        };
    }
    return rows;
}

}  // namespace madang::wordle
