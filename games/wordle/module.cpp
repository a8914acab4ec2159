#include "games/wordle/module.hpp"

#include "engine/ui/dialog.hpp"
#include "engine/ui/encoding_dialog.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/wordle/cli/command.hpp"
#include "games/wordle/cli/options.hpp"
#include "games/wordle/rules/day.hpp"
#include "games/wordle/scene/daily_work.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/scene/notebook_screen.hpp"
#include "games/wordle/scene/overview.hpp"
#include "games/wordle/scene/play_screen.hpp"
#include "games/wordle/scene/race_screen.hpp"
#include "games/wordle/scene/set_word_dialog.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/session/challenges.hpp"
#include "games/wordle/session/form.hpp"
#include "games/wordle/session/notebook.hpp"
#include "games/wordle/session/preferences.hpp"
#include "games/wordle/text/challenge.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

// The keys and labels of `en` are bare; the other books' start with the book.
void add_statistics(std::vector<Statistic>& lines, BookId book, const Statistics& stats,
                    Language language) {
    const bool bare = book == BookId::En;
    const std::string key_start = bare ? "" : fmt::format("{}_", book_name(book));
    const std::string label_start = bare ? "" : tr(language, book_title(book)) + " · ";
    const auto add = [&](const std::string& key, Phrase label, int value, const auto&... facts) {
        lines.push_back({key_start + key, label_start + tr(language, label, facts...),
                         static_cast<double>(value)});
    };
    add("played", {"Daily words played", "오늘의 단어 게임 수"}, stats.daily.played);
    add("won", {"Won", "성공"}, stats.daily.won());
    add("win_rate", {"Win rate (%)", "승률(%)"}, stats.daily.win_percent());
    add("streak", {"Streak", "현재 연속"}, stats.streak);
    add("best_streak", {"Best streak", "최다 연속"}, stats.best_streak);
    for (std::size_t guesses = 1; guesses <= kMaxTries; ++guesses) {
        add(fmt::format("won_in_{}", guesses), {"Solved in {}", "{}번 만에 성공"},
            stats.daily.wins_in[guesses - 1], guesses);
    }
    add("hinted", {"With hints", "힌트 사용"}, stats.daily.hinted);
    add("other_played", {"Other games played", "그 밖의 게임 수"}, stats.other.played);
    add("other_won", {"Other games won", "그 밖의 게임 성공"}, stats.other.won());
    add("other_hinted", {"Other games with hints", "그 밖의 게임 힌트 사용"}, stats.other.hinted);
}

void draw_setting(Ui& ui, Rect& flow, const Setting& setting, Phrase label, Phrase detail) {
    Store& store = ui.context.store;
    switch_row(ui, flow,
               {.id = setting.key(),
                .label = ui.tr(label),
                .detail = ui.tr(detail),
                .on = store.flag(setting),
                .on_change = [&store, &setting](bool on) { store.set_flag(setting, on); }});
}

// Asks for the encoding of a word list, and opens the game with that. `failure` is shown if the
// player keeps the file as it is.
Opened reopen_in_encoding(Context& context, const Arguments& arguments, const StrayBytes& stray,
                          const std::string& failure) {
    return encoding_dialog(context, stray, [&context, arguments, failure](const Decoding& chosen) {
        Arguments again = arguments;
        again.add("--encoding", chosen.encoding);
        Opened scene =
            chosen.accepts_strays ? tl::unexpected(failure) : make_module()->open(context, again);
        if (scene) return context.scenes.push(*std::move(scene));
        show_message(context, context.tr(kTitle), scene.error());
    });
}

Opened open_round(Context& context, const Arguments& arguments) {
    const auto date = chosen_date(arguments, context.language());
    if (!date) return tl::unexpected(date.error());
    const Language language = context.language();
    BookSource source = book_source(arguments);
    const bool named = source.book.has_value();
    if (!named && !source.words) source.book = remembered_book(context.store, language);

    std::vector<StrayBytes> strays;
    auto dealer = open_dealer(context.store, source, &strays);
    if (!dealer) {
        const std::string failure = wordle::describe(dealer.error(), language);
        if (strays.empty()) return tl::unexpected(failure);
        return reopen_in_encoding(context, arguments, strays[0], failure);
    }
    // A stray byte spoils a word, so in a list that reads, only comments can have suffered.
    if (!strays.empty()) context.toast(describe_with_option(strays[0], language));
    if (named && !source.words) remember_book(context.store, *source.book);

    Request request{.hard = arguments.has("--hard"), .this_book = named};
    if (*date) request.day = day_number(**date);
    Session session = dealer->opening(request, day_number(context.clock.today()));
    return std::make_unique<PlayScreen>(context, std::move(*dealer), std::move(session));
}

Opened reopen_round(Context& context, SavedGame game) {
    auto dealer = open_dealer(context.store, {.book = saved::book_of(game.mode)});
    if (!dealer) {
        return tl::unexpected(wordle::describe(dealer.error(), context.language()));
    }
    auto session = dealer->reopen(std::move(game));
    if (!session) return tl::unexpected(context.tr(kUnreadableGame));
    return std::make_unique<PlayScreen>(context, std::move(*dealer), std::move(*session));
}

// `session` may be of any book. Those after it are dealt from `dealer`.
Opened open_screen(Context& context, tl::expected<Dealer, BookError> dealer,
                   std::optional<Session> session = {}) {
    if (!dealer) return tl::unexpected(wordle::describe(dealer.error(), context.language()));
    const int today = day_number(context.clock.today());
    if (!session) session = dealer->of_day(today, today);
    return std::make_unique<PlayScreen>(context, *std::move(dealer), *std::move(session));
}

Opened open_daily(Context& context, BookId book) {
    return await_asset(context, "words", kTitle, [&context, book] {
        return open_screen(context, choose_book(context.store, book));
    });
}

Opened open_challenge(Context& context, const Challenge& challenge) {
    if (!SetWord::read(challenge)) return unplayable(context);
    return await_asset(context, "words", kTitle, [&context, challenge]() -> Opened {
        Store& store = context.store;
        auto session =
            accept(store, challenge, day_number(context.clock.today()), context.language());
        if (!session) return unplayable(context);
        return open_screen(context,
                           open_dealer(store, {.book = remembered_book(store, context.language())}),
                           std::move(session));
    });
}

void compose(Context& context) {
    Opened dialog = await_asset(context, "words", kTitle, [&context]() -> Opened {
        return std::make_unique<SetWordDialog>(context);
    });
    if (dialog) context.scenes.push(*std::move(dialog));
}

class Module final : public GameModule, public DailyJudge {
public:
    [[nodiscard]] GameInfo info() const override {
        return {.name = saved::kKind, .title = kTitle, .color = kGreen, .mark = "W"};
    }

    [[nodiscard]] Command command() const override { return wordle::command(); }

    [[nodiscard]] Opened open(Context& context, const Arguments& arguments) const override {
        return await_asset(context, "words", kTitle,
                           [&context, arguments] { return open_round(context, arguments); });
    }

    [[nodiscard]] Opened reopen(Context& context, SavedGame game) const override {
        return await_asset(context, "words", kTitle,
                           [&context, game] { return reopen_round(context, game); });
    }

    [[nodiscard]] CardStatus card_status(Context& context) const override {
        const Date today = context.clock.today();
        CardStatus status =
            wordle::card_status(context.store, day_number(today), context.language());
        if (const int due = Notebook::read(context.store, today, Wait::Barely).due; due > 0) {
            status.due = {context.tr({"{} [word|words] to go over", "복습할 단어 {}개"}, due),
                          [&context] { return open_quiz(context); }};
        }
        return status;
    }

    [[nodiscard]] std::optional<DailyWork> judge_daily(
        const SavedGame& own, const std::vector<std::string>& moves) const override {
        return later([&] { return daily_work(own, moves); })();
    }

    [[nodiscard]] std::vector<DailyPuzzle> dailies(Context& context) const override {
        auto rows = daily_rows(context);
        for (const BookId book : kBooks) {
            rows.at(static_cast<std::size_t>(book)).open = [&context, book] {
                return open_daily(context, book);
            };
        }
        if (context.language() == Language::Korean)
            std::ranges::rotate(rows, rows.begin() + static_cast<int>(BookId::Ko));
        return {rows.begin(), rows.end()};
    }

    [[nodiscard]] std::vector<ChallengeHost> challenges() const override {
        return {{kWordChallenge, open_challenge, play_challenge_on_console, kSetAWord, compose,
                 my_contest, reveal}};
    }

    [[nodiscard]] std::optional<Command> challenge_command() const override {
        return wordle::challenge_command();
    }

    [[nodiscard]] const live::Host* live() const override { return &live_host(); }

    [[nodiscard]] Body statistics_page(Context& context) const override {
        return wordle::statistics_page(context, remembered_book(context.store, context.language()));
    }

    [[nodiscard]] std::vector<Statistic> statistics(const Store& store, Date today,
                                                    Language language) const override {
        const auto all_stats = read_all_statistics(store, day_number(today));
        std::vector<Statistic> lines;
        for (const BookId book : kBooks) {
            const Statistics& stats = all_stats[static_cast<std::size_t>(book)];
            if (book == BookId::En || stats.daily.played + stats.other.played > 0) {
                add_statistics(lines, book, stats, language);
            }
        }
        return lines;
    }

    [[nodiscard]] std::string describe(const Store& /*store*/, const GameSummary& game,
                                       Language language) const override {
        return history_line(game, language);
    }

    [[nodiscard]] bool has_opponent(const GameSummary& /*game*/) const override { return false; }

    [[nodiscard]] Body settings_rows(Context& /*context*/) const override {
        return [](Ui& ui, Rect& flow) {
            draw_setting(
                ui, flow, saved::kStrictSetting, {"Strict word book", "정답 후보만 입력"},
                {"Accept only words that can be the answer", "정답이 될 수 있는 단어만 받아요"});
            draw_setting(ui, flow, saved::kHardSetting, kHardMode,
                         {"In new games, revealed letters must be used",
                          "새 게임부터 밝혀진 글자를 꼭 써야 해요"});
        };
    }
};

}  // namespace

std::unique_ptr<GameModule> make_module() {
    return std::make_unique<Module>();
}

}  // namespace madang::wordle
