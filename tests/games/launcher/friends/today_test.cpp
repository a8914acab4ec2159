#include "engine/app/app.hpp"
#include "games/baseball/rules/secret.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/school/session/course.hpp"
#include "games/wordle/book/book_source.hpp"
#include "games/wordle/rules/day.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/saving.hpp"

using namespace madang;
using testing::Yard;

namespace {

std::string todays_word(Yard& yard) {
    return wordle::open_book({}).value().answer_on(wordle::day_number(yard.clock().today())).text();
}

std::string todays_code(Yard& yard) {
    return baseball::daily_secret(baseball::day_number(yard.clock().today())).text();
}

void solve(Yard& yard, std::string_view row, const std::string& keys) {
    yard.go(row);
    yard.enter(keys);
    yard.go_home();
}

void solve_chess(Yard& yard) {
    const auto assignment = chess::daily_course(yard.clock().today(), Language::English)
                                .assign(yard.store(), 0)
                                .value();
    const std::vector<chess::Move> line = chess::read_task(assignment.task).value().line;
    for (std::size_t ply = 0; ply < line.size(); ply += 2)
        yard.enter(chess::to_uci(line[ply], chess::Variant::Standard) + "\n");
}

// A Thursday on which every game has a puzzle of its own.
const Date kThursday = *Date::from_civil(2027, 1, 7);

// With the codes of those days solved, before today.
void arrive(Yard& yard, std::initializer_list<int> days_ago = {}) {
    yard.clock().set_local(kThursday, 12h);
    for (const int ago : days_ago) {
        SavedGame game{"baseball", "daily", baseball::day_number(kThursday - ago), {}, {"123"}};
        testing::save_result(yard.store(), game, Outcome::Won, 4);
    }
    yard.settle();
}

}  // namespace

TEST_CASE("Next leads through the list to the yard, and the day is shared without an answer") {
    Yard yard;
    arrive(yard);
    yard.enter("\n");
    yard.go("list.wordle/daily");
    yard.enter("");
    yard.go("ok");
    CHECK(yard.shows("Start: Chess puzzle"));
    yard.go("today.next");
    yard.ctrl('h');
    solve_chess(yard);
    CHECK(yard.shows("1/2 · 1-day streak"));
    CHECK(yard.shows("Next: Number Baseball"));
    CHECK(yard.layout_faults() == "");
    yard.enter("\n");
    CHECK(yard.depth() == 2);
    CHECK(yard.router.place().name == "baseball");
    yard.enter(todays_code(yard) + "\n");
    CHECK(yard.shows("All done! 1-day streak"));
    CHECK(yard.shows_sprite("yard/animals/tiger_glad"));
    CHECK(yard.layout_faults() == "");
    yard.go("day.next");
    CHECK(yard.depth() == 1);
    CHECK(yard.shows("Solved · hint"));
    CHECK(yard.shows_sprite("yard/animals/fox_glad"));
    CHECK(yard.layout_faults() == "");

    yard.go("today.list");
    yard.go("list.wordle/daily");
    yard.go("ok");
    CHECK(yard.store().setting(kListSetting) == "_chess/daily baseball/daily wordle/daily");
    solve(yard, "today.0", todays_word(yard) + "\n");
    yard.go("today.share");
    CHECK_THAT(yard.clipboard(),
               Catch::Matches("Thursday 7 January · All done! 1-day streak\n\n"
                              "Wordle #2028 1/6\n🟩🟩🟩🟩🟩\n\n"
                              "Chess puzzle #\\d+ · Solved\n💡(🟩)+\n\n"
                              "Number Baseball #1102 · 1 pitch\n🟡🟡🟡 3S\n\nPlayed on Madang.*"));
}

TEST_CASE("a puzzle beyond the finished list is no second feast") {
    Yard yard;
    yard.store().set_setting(kListSetting, "baseball/daily");
    arrive(yard);
    yard.go("today.0");
    yard.enter(todays_code(yard) + "\n");
    CHECK(yard.shows_sprite("yard/animals/tiger_glad"));
    yard.go("day.next");
    yard.go("wordle");
    yard.enter(todays_word(yard) + "\n");
    CHECK(yard.shows("All done! 1-day streak"));
    CHECK_FALSE(yard.shows_sprite("yard/animals/tiger_glad"));
}

TEST_CASE("any of the puzzles carries the streak on, and a day without one ends it") {
    Yard yard;
    solve(yard, "today.0", todays_word(yard) + "\n");
    yard.advance(24h);
    CHECK(yard.shows("1-day streak"));
    solve(yard, "today.2", todays_code(yard) + "\n");
    CHECK(yard.shows("2-day streak"));
    yard.advance(48h);
    CHECK_FALSE(yard.shows("streak"));
}

TEST_CASE("a week is celebrated, and its rest day shows on the menu and in the calendar") {
    const bool korean = GENERATE(false, true);
    Yard yard({.language = korean ? Language::Korean : Language::English, .dark_theme = korean});
    arrive(yard, {1, 2, 3, 4, 5, 6});
    yard.go(korean ? "today.3" : "today.2");
    yard.enter("987\n" + todays_code(yard) + "\n");
    CHECK(
        yard.shows(korean ? "7일 연속 달성! 쉬는 날을" : "7 days in a row! A rest day is yours."));
    CHECK(yard.layout_faults() == "");
    yard.go_home();
    CHECK(yard.shows(korean ? "쉬는 날 1장" : "1 rest day"));
    CHECK(yard.layout_faults() == "");

    yard.advance(48h);
    CHECK(yard.shows(korean ? "7일 연속" : "7-day streak"));
    CHECK(yard.shows_sprite("icons/moon"));
    yard.go("today.week");
    CHECK_THAT(yard.reading(),
               ContainsSubstring(korean ? "8일 금요일: 쉬는 날" : "8 January: rest day"));
    CHECK(yard.shows(korean ? "월 화 수 목 금 토 일" : "Mon Tue Wed Thu Fri Sat Sun"));
    CHECK(yard.layout_faults() == "");
}

TEST_CASE("a learner is asked for their English book once, and only they change the list") {
    Yard yard({.language = Language::Korean});
    arrive(yard);
    CHECK(yard.layout_faults() == "");
    yard.go("today.1");
    CHECK(yard.shows("영어는 어느 쪽이 맞나요?"));
    CHECK(yard.layout_faults() == "");
    yard.go("list.wordle/daily");
    yard.go("ok");
    CHECK(yard.store().setting(wordle::saved::kBookSetting) == "en");
    yard.go_home();
    const auto chosen = yard.store().setting(kListSetting);
    CHECK(chosen == "_chess/daily baseball/daily wordle/daily wordle/daily:ko");

    SavedGame other{"wordle", "daily:easy", wordle::day_number(kThursday)};
    testing::save_result(yard.store(), other, Outcome::Won, 4);
    yard.context().settings.language = Language::English;
    yard.settle();
    CHECK(yard.day() == "0/4 · 1-day streak");
    CHECK(yard.store().setting(kListSetting) == chosen);
    yard.go("today.0");
    CHECK(yard.router.place().name == "wordle");
}

TEST_CASE("a second device has the same list, stamps and rest days after an import") {
    std::string exported;
    std::string card;
    {
        Yard phone;
        phone.store().set_setting(kListSetting, "baseball/daily wordle/daily:ko5 newer/daily");
        arrive(phone, {0, 2, 3, 4, 5, 6, 7, 8});
        exported = testing::exported(phone.store());
        card = phone.reading();
        CHECK(phone.day() == "1/2 · 8-day streak");
    }
    Yard laptop;
    arrive(laptop);
    REQUIRE(testing::import_text(laptop.store(), exported));
    laptop.settle();
    CHECK(laptop.reading() == card);
}

TEST_CASE("the first choice of a list offers the book that was played lately, and cannot be none") {
    Yard yard({.language = Language::Korean});
    SavedGame game{"wordle", "daily", wordle::day_number(yard.clock().today()) - 2};
    testing::save_result(yard.store(), game, Outcome::Won, 4);
    yard.go("today.choose");
    for (const char* id : {"wordle/daily", "wordle/daily:ko", "_chess/daily", "baseball/daily"})
        yard.go(std::string("list.") + id);
    CHECK_FALSE(yard.enabled("ok"));
    yard.go_home();
    CHECK_FALSE(yard.store().setting(kListSetting));
}

TEST_CASE("the yard follows the hour and the season, and sleeps from one hour to the next") {
    Yard yard;
    const auto [month, hour, sprite, next] = GENERATE(
        table<int, int, std::string, std::string>({{4, 19, "tree_spring", "moon"},
                                                   {7, 9, "watermelon", "sun"},
                                                   {10, 16, "hills_autumn", "lantern"},
                                                   {1, 21, "snowman", "animals/fox_asleep"}}));
    yard.clock().set_local(*Date::from_civil(2027, month, 9), 1h * hour + 20min);
    yard.settle();
    CHECK(yard.shows_sprite("yard/" + sprite));
    CHECK(yard.app().requests().tick == yard.clock().now() + 40min);
    yard.advance(40min);
    yard.settle();
    CHECK(yard.shows_sprite("yard/" + next));
    CHECK(yard.layout_faults() == "");
}

TEST_CASE("the program's first frame waits for none of the yard") {
    const GameModules games = launcher::all_games();
    testing::Stage stage;
    launcher::Router router(stage.context(), games);
    router.open_menu();
    stage.step();
    CHECK(stage.has("today.0"));
    CHECK_FALSE(stage.shows_sprite("yard/wall"));
    stage.step();
    CHECK(stage.shows_sprite("yard/wall"));
}

TEST_CASE("a card says what it opens, and Today opens today's whatever was left") {
    Yard yard;
    yard.go("wordle");
    yard.ctrl('n');
    yard.enter("fuzzy\n");
    yard.go_home();
    CHECK(yard.shows("Practice · 1 of 6 tries used"));
    CHECK_FALSE(yard.shows("Today's word is waiting"));
    yard.go("today.0");
    CHECK(yard.shows(fmt::format("#{}", wordle::day_number(yard.clock().today()))));
    yard.enter("fuzzy\n");
    yard.go_home();
    CHECK(yard.shows("Continue: Wordle"));
}

TEST_CASE("an unfinished daily code is on its card, and copying it gives no digit away") {
    Yard yard;
    const std::string code = todays_code(yard);
    const std::string miss{code[1], code[0], code[2]};
    yard.go("today.2");
    yard.enter(miss + "\n");
    yard.ctrl('c');
    CHECK(yard.toast() == "Finish the game to share it");
    yard.click("mode.daily");
    yard.go_home();
    CHECK(yard.shows("Daily · in progress"));
    CHECK(yard.shows("Start: Wordle"));
    yard.go("baseball");
    yard.enter(code + "\n");
    yard.ctrl('c');
    CHECK(yard.clipboard().ends_with(
        "2 pitches\n\n🟡🟢🟢 2B 1S\n🟡🟡🟡 3S\n\nPlayed on Madang (마당)"));
}

TEST_CASE("in Korean, Today leads with the Hangul word") {
    Yard yard({.language = Language::Korean, .dark_theme = true});
    CHECK(yard.day() == "0/4");
    yard.go("today.0");
    CHECK(yard.shows("한글 워들"));
    CHECK(yard.store().setting(wordle::saved::kBookSetting) == "ko");
}
