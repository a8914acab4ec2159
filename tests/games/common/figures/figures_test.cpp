#include "games/common/figures/figures.hpp"

#include "engine/core/random.hpp"
#include "games/common/figures/daily.hpp"
#include "games/common/figures/streaks.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saving.hpp"

namespace madang {
namespace {

int& games_read() {
    static int count = 0;
    return count;
}

struct Scores {
    static constexpr FigureSource kSource{"scores", 1, "darts"};
    struct Fact {
        Order order;
        int score = 0;
    };
    static std::optional<Fact> fact_of(const GameSummary& game) {
        ++games_read();
        return Fact{{game.started, game.updated}, game.score};
    }
    void add(GameId /*game*/, Fact fact) { in_order.push_back(fact.score); }

    std::vector<int> in_order;
};

SavedGame throw_darts(Store& store, int score, Outcome outcome = Outcome::Won) {
    return store.begin({.kind = "darts", .moves = {"throw"}, .outcome = outcome, .score = score});
}

void finish(Store& store, SavedGame game, int score) {
    game.moves.push_back(std::to_string(score));
    game.outcome = Outcome::Won;
    game.score = score;
    store.save(game);
}

std::vector<int> replayed(const Store& store) {
    auto games = store.history({.kind = "darts", .completion = Completion::Finished});
    std::ranges::sort(games, {}, [](const GameSummary& game) {
        return std::tuple(game.started, game.updated, game.id);
    });
    std::set<GameId> origins;
    std::vector<int> scores;
    for (const GameSummary& game : games) {
        if (origins.insert(game.origin).second) scores.push_back(game.score);
    }
    return scores;
}

struct Window {
    Window(const std::filesystem::path& folder, const Clock& clock) : store(folder, clock) {}

    const std::vector<int>& scores() { return figures<Scores>(store).in_order; }
    const std::vector<int>& settled() {
        std::ignore = scores();
        while (jobs.deliver()) {
        }
        return scores();
    }

    Store store;
    Jobs jobs;
    FigureKeeper keeper{store, jobs};
};

TEST_CASE("kept figures equal a replay, through play, removals, imports and restarts") {
    Random random(GENERATE(1, 2, 3));
    const testing::TempFolder folder;
    testing::FakeClock clock;
    const Date today = clock.today();
    std::optional<Window> here(std::in_place, folder.at(), clock);
    Store other_window(folder.at(), clock);
    Store away(clock);
    for (int turn = 0; turn < 500; ++turn) {
        clock.advance(std::chrono::seconds(random.below(3)));
        Store& store = *random.pick(std::array{&here->store, &here->store, &other_window, &away});
        const std::vector<GameSummary> games = store.history({.kind = "darts"}, 8);
        std::optional<SavedGame> game = store.load(games.empty() ? 0 : random.pick(games).id);
        switch (game ? random.below(14) : 0) {
        case 1: store.remove(game->id); break;
        case 2:
        case 3: finish(store, *game, turn); break;
        case 4: store.attach(*game, "note", std::to_string(turn)); break;
        case 5: throw_darts(store, 0, Outcome::Unfinished); break;
        case 6: testing::import_text(here->store, testing::exported(away)).value(); break;
        case 7: testing::import_text(away, testing::exported(here->store)).value(); break;
        case 8: clock.set_local(today + random.below(9), 12h); break;
        case 9: here.emplace(folder.at(), clock); break;
        default: throw_darts(store, turn);
        }
        if (random.below(3) == 0) std::ignore = here->scores();
        if (random.below(4) == 0) REQUIRE(here->settled() == replayed(here->store));
    }
    testing::import_text(here->store, testing::exported(away)).value();
    testing::import_text(away, testing::exported(here->store)).value();
    CHECK(here->settled().size() > 100);
    CHECK(here->settled() == figures<Scores>(away).in_order);
}

TEST_CASE("a window rebuilds between frames, and after that reads only what is new") {
    const testing::TempFolder folder;
    const testing::FakeClock clock;
    std::optional<Window> window(std::in_place, folder.at(), clock);
    for (int game = 0; game < 1000; ++game) throw_darts(window->store, game);
    FigureWatch watch;
    games_read() = 0;
    CHECK(window->scores().empty());
    CHECK(games_read() < 500);
    CHECK(watch.has_news(window->store, clock.today()));
    CHECK_FALSE(watch.has_news(window->store, clock.today()));
    CHECK(window->settled().size() == 1000);
    CHECK(watch.has_news(window->store, clock.today()));

    window.emplace(folder.at(), clock);
    games_read() = 0;
    throw_darts(window->store, -7);
    CHECK(window->scores() == replayed(window->store));
    CHECK(games_read() == 1);
    CHECK_FALSE(window->jobs.busy());

    const std::string key = window->store.scratch_keys("figures.").at(0);
    std::string damaged = window->store.scratch(key);
    damaged[40] ^= 1;
    window->store.set_scratch(key, damaged);
    window.emplace(folder.at(), clock);
    CHECK(window->settled() == replayed(window->store));
}

TEST_CASE("a checkpoint is packed in one step and written in another") {
    const testing::TempFolder folder;
    const testing::FakeClock clock;
    Store store(folder.at(), clock);
    for (int game = 0; game < 100; ++game) throw_darts(store, game);
    std::ignore = figures<Scores>(store);
    for (const std::size_t written : {0U, 1U}) {
        CHECK(kept<Scores>(store).work(store));
        CHECK(store.scratch_keys("figures.").size() == written);
    }
    CHECK_FALSE(kept<Scores>(store).work(store));
}

TEST_CASE("a game that two devices ended differently counts once") {
    testing::FakeClock clock;
    Store phone(clock);
    Store laptop(clock);
    const GameId id = throw_darts(phone, 0, Outcome::Unfinished).id;
    testing::import_text(laptop, testing::exported(phone)).value();
    clock.advance(1min);
    finish(laptop, laptop.load(id).value(), 20);
    clock.advance(1min);
    finish(phone, phone.load(id).value(), 60);
    CHECK(figures<Scores>(phone).in_order == std::vector{60});
    testing::import_text(phone, testing::exported(laptop)).value();
    CHECK(phone.count({}) == 2);
    CHECK(figures<Scores>(phone).in_order == std::vector{20});
}

void play_daily(Store& store, const char* kind, int day, Outcome outcome = Outcome::Won) {
    std::ignore = store.begin({kind, kDailyMode, day, {}, {"guess"}, outcome});
}

TEST_CASE("a loss or a missed day ends a streak, and a day's first result stands") {
    const testing::FakeClock clock;
    Store store(clock);
    const GameFilter daily{.kind = "wordle", .mode = kDailyMode};
    for (const int day : {10, 11, 12, 14}) play_daily(store, "wordle", day);
    CHECK(win_streak(store, daily, 12) == 3);
    CHECK(win_streak(store, daily, 13) == 3);
    CHECK(win_streak(store, daily, 14) == 1);
    CHECK(win_streak(store, daily, 16) == 0);
    CHECK(best_win_streak(store, daily) == 3);

    play_daily(store, "wordle", 15, Outcome::Unfinished);
    CHECK(win_streak(store, daily, 15) == 1);
    play_daily(store, "wordle", 15, Outcome::Lost);
    play_daily(store, "wordle", 15);
    CHECK(win_streak(store, daily, 15) == 0);
    CHECK(best_win_streak(store, {.kind = "wordle", .mode = "archive"}) == 0);
}

TEST_CASE("puzzles that number their days differently take turns at one streak") {
    const testing::FakeClock clock;
    Store store(clock);
    for (int ago = 1; ago <= 30; ++ago) {
        ago % 2 == 0 ? play_daily(store, "wordle", 900 - ago)
                     : play_daily(store, "baseball", 40 - ago, Outcome::Lost);
    }
    play_daily(store, "wordle", 900 - 32);
    const std::array<GameFilter, 2> today{
        {{"wordle", kDailyMode, 900}, {"baseball", kDailyMode, 40}}};
    CHECK(read_attendance(store, today, clock.today()).streak == 30);
    play_daily(store, "baseball", 40);
    CHECK(read_attendance(store, today, clock.today()).streak == 31);
}

// `days` runs up to today, with an x for each that was played. So does the result, with an r for
// each rest day.
std::pair<std::string, Attendance> attend(std::string_view days, int days_back = 0) {
    const testing::FakeClock clock;
    Store store(clock);
    const int count = static_cast<int>(days.size());
    for (int day = count; day-- > 0;) {
        if (days[day] == 'x') play_daily(store, "wordle", day);
    }
    const Date today = clock.today() - days_back;
    const GameFilter puzzle{"wordle", kDailyMode, count - 1 - days_back};
    const Attendance read = read_attendance(store, std::array{puzzle}, today);
    std::string stamps;
    for (int ago = *puzzle.day; ago >= 0; --ago)
        stamps += std::string_view(".xr")[static_cast<std::size_t>(read.on(today - ago))];
    return {stamps, read};
}

TEST_CASE("a week's play earns a rest day, which saves the streak once") {
    const auto [days, stamps, streak, rests] = GENERATE(table<std::string, std::string, int, int>({
        {".", ".", 0, 0},
        {"xxxxxx.x", "xxxxxx.x", 1, 0},
        {"xxxxxxx.", "xxxxxxx.", 7, 1},
        {"xxxxxxx..", "xxxxxxxr.", 7, 0},
        {"xxxxxxx.x", "xxxxxxxrx", 8, 0},
        {"xxxxxxx..x", "xxxxxxxr.x", 1, 0},
        {"xxxxxxx.xxxxxxx", "xxxxxxxrxxxxxxx", 14, 1},
        {"xxxxxxxxxxxxxxxxxxxxx..x", "xxxxxxxxxxxxxxxxxxxxxrrx", 22, 0},
        {"xxxxxxxxxxxxxxxxxxxxx...x", "xxxxxxxxxxxxxxxxxxxxxrr.x", 1, 0},
    }));
    const auto [shown, read] = attend(days);
    CHECK(shown == stamps);
    CHECK(read.streak == streak);
    CHECK(read.rests == rests);
}

TEST_CASE("the past is the same from any later day, and with the clock put back") {
    const std::string days = "xxxxxxx.xx..xxxxxxxxxxxxxx...x";
    const std::string whole = attend(days).first;
    for (int back = 1; back < std::ssize(days); ++back) {
        const std::string then = attend(days, back).first;
        CHECK(whole.starts_with(then.substr(0, then.size() - 1)));
    }
}

}  // namespace
}  // namespace madang
