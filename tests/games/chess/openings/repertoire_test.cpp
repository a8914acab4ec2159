#include <deque>

#include "engine/core/unicode.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/openings/explorer/counts.hpp"
#include "games/chess/openings/repertoire/coverage.hpp"
#include "games/chess/openings/session/edits.hpp"
#include "games/chess/openings/session/line_drill.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/school/session/sitting.hpp"
#include "games/chess/session/library.hpp"
#include "tests/games/chess/lines.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/saving.hpp"

namespace madang::chess {
namespace {

Position reached_by(std::string_view moves) {
    Position position;
    for (const Move move : read_line(position, moves)) position.play(move);
    return position;
}

struct Device {
    LineEdit add(std::string_view pgn) {
        return save_edit(store,
                         plan_addition(store, Color::White, {parse_pgn(pgn).value()}).value());
    }
    LineEdit remove(std::string_view before, std::string_view move) {
        const Position position = reached_by(before);
        const std::array hanging{lines().hanging_on(position, *parse_move(position, move))};
        return save_edit(store, plan_removal(store, Color::White, hanging));
    }
    void comment_on(std::string_view first_move, const std::string& text) {
        save_edit(store, plan_comment(store, Color::White, {}, read_line({}, first_move)[0], text));
    }
    void hear_from(const Device& other) {
        REQUIRE(testing::import_text(store, testing::exported(other.store)));
    }
    const Repertoire& lines() { return repertoire_of(store, Color::White); }
    std::string movetext() {
        const std::string pgn = repertoire_pgn(lines(), Color::White);
        return pgn.empty() ? "" : std::string(trim(pgn.substr(pgn.find("\n\n"))));
    }
    LineDrill drill() {
        OwnOpenings own(store, jobs);
        own.update(clock.today());
        return {store, Color::White, 1500, clock.today(), own.departures(lines(), Color::White)};
    }
    // Answers all of a drill rightly, and returns the moves.
    std::string practise() {
        Sitting sitting = Sitting::open(store, clock, drill().course(random, {})).value();
        std::string moves;
        do {
            const std::vector<Move> line = sitting.attempt().ahead();
            moves += to_san(sitting.attempt().task().start, line[0]) + ' ';
            sitting.take({Step::Kind::Last, line});
        } while (sitting.go_on());
        return moves;
    }

    testing::FakeClock clock;
    Store store{clock};
    Jobs jobs;
    Random random{1};
};

TEST_CASE("the counts know the start, and their scores are those of real games") {
    const Exploration club = people_at(Position(), 1500);
    REQUIRE(club.games > 5000);
    const MoveTally& first = club.moves[0];
    CHECK(to_san(Position(), first.move) == "e4");
    // About half of the results were not recorded, and none of those is guessed.
    CHECK(first.finished() > first.games / 4);
    CHECK(first.finished() < first.games * 2 / 3);
    CHECK(first.draws < first.finished() / 10);
    const MoveTally strong = people_at(Position(), 2300).moves[0];
    CHECK(strong.share < first.share);
    CHECK(strong.white < strong.finished() * 0.55);
    CHECK(people_at(reached_by("h4 a5 Rh3 Ra6"), 1500).games == 0);
}

TEST_CASE_METHOD(Device, "transpositions are one, and a removal takes only what hung on it") {
    add("1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nc3 Bb4 4. e3) 2. c4 e6 3. Nc3 {Flexible.} *");
    CHECK(lines().size == 10);
    remove("d4", "Nf6");
    CHECK(movetext() == "1. d4 e6 2. c4 Nf6 3. Nc3 { Flexible. } 3... Bb4 4. e3 *");
    const LineEdit removal = remove("d4 e6", "c4");
    CHECK(movetext() == "1. d4 e6 *");
    save_edit(store, removal);
    CHECK(movetext() == "1. d4 e6 2. c4 Nf6 3. Nc3 { Flexible. } 3... Bb4 4. e3 *");
    save_edit(store, add("1. d4 d5 *"));
    CHECK(lines().size == 7);
}

TEST_CASE_METHOD(Device, "an export keeps comments and set-up chapters, and adds nothing back") {
    add("{Mine.} 1. e4! {Best [%cal Gd2d4]} e5 ({Or} 1... c5 2. c3) 2. Nf3 *");
    add("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra2 Kd8 2. Ra1 Ke8 {Round again.} *");
    const std::string pgn = repertoire_pgn(lines(), Color::White);
    CHECK_THAT(pgn, ContainsSubstring("{ Mine. } 1. e4 $1") && ContainsSubstring("[%cal Gd2d4]") &&
                        ContainsSubstring("( { Or } 1... c5") &&
                        ContainsSubstring("{ Round again. }"));
    PgnReader reader(TextStream::over(pgn));
    while (const auto chapter = reader.next()) CHECK(lines().holds(chapter->value()));
    add("1. e4 e5 *");
    CHECK(store.count({.kind = kRepertoireKind}) == 2);
}

TEST_CASE_METHOD(Device, "chapters keep their titles through edits, another device and an export") {
    add("[Event \"Open [games] }\"] 1. e4 e5 2. Nf3 {Best.} *");
    add("[ChapterName \"시실리안\"] 1. e4 c5 (1... e6) 2. c3 *");
    add("1. e4 c5 2. c3 d5 *");
    add("1. d4 *");
    comment_on("e4", "Mine.");
    save_edit(store, remove("e4", "c5"));
    Device other;
    other.hear_from(*this);
    const std::string pgn = repertoire_pgn(other.lines(), Color::White);
    std::string outline;
    Device reader_of_it;
    PgnReader reader(TextStream::over(pgn));
    while (const auto chapter = reader.next()) {
        const std::string text = to_pgn(chapter->value());
        outline += fmt::format("{}: {}\n", chapter->value().tag("Event"),
                               trim(text.substr(text.find("\n\n"))));
        reader_of_it.add(text);
    }
    CHECK(outline ==
          "Open (games) ): 1. e4 { Mine. } 1... e5 2. Nf3 { Best. } *\n"
          "White repertoire: 1. d4 *\n"
          "시실리안: 1. e4 c5 ( 1... e6 ) 2. c3 d5 *\n");
    CHECK(repertoire_pgn(reader_of_it.lines(), Color::White) == pgn);
}

TEST_CASE_METHOD(Device, "the stored form of a change stays readable") {
    const auto save = [this](const char* mode, Fields setup, const char* pgn) {
        return store
            .begin({.kind = "_repertoire",
                    .mode = mode,
                    .setup = std::move(setup),
                    .outcome = madang::Outcome::Finished,
                    .attachments = {{"lines", pgn}}})
            .id;
    };
    const std::string id = std::to_string(save("add", {{"side", "white"}}, "1. e4 {a} (1. d4) *"));
    const Fields later{{"side", "white"}, {"follows", "9000000000000"}, {"replaces", id}};
    save("remove", later, "1. d4 *");
    save("reword", later, "1. e4 {b} *");
    CHECK(movetext() == "1. e4 { b } *");
    save("reword", later, "1. e4 {[%chapter King's pawn]} *");
    CHECK_THAT(repertoire_pgn(lines(), Color::White), StartsWith("[Event \"King's pawn\"]"));
    const Course course = drill().course(random, {});
    CHECK(field(course.assign(store, 0)->task, "card") == "d46cbd282c1888eb e2e4");
}

TEST_CASE("two devices that add, remove, comment and drill apart end up agreeing") {
    Device phone;
    Device desk;
    desk.clock.set_local(desk.clock.today() + GENERATE(-400, 0, 400), 12h);
    phone.add("1. e4 e5 (1... c5 2. c3 d5) (1... e6 2. d4) 2. Nf3 *");
    desk.hear_from(phone);
    phone.remove("e4", "c5");
    desk.remove("e4", "e6");
    desk.add("1. e4 c5 2. c3 Nf6 3. e5 *");
    phone.comment_on("e4", "Phone.");
    desk.comment_on("e4", "Desk.");
    phone.practise();
    phone.hear_from(desk);
    desk.hear_from(phone);
    desk.clock.set_local(phone.clock.today(), 13h);

    CHECK(phone.movetext() == desk.movetext());
    CHECK_THAT(phone.movetext(), ContainsSubstring("c5 2. c3 Nf6 3. e5") &&
                                     ContainsSubstring("Phone.") && ContainsSubstring("Desk.") &&
                                     !ContainsSubstring("e6") && !ContainsSubstring("d5"));
    CHECK(phone.drill().due() == 2);
    CHECK(desk.drill().due() == 2);
}

TEST_CASE_METHOD(Device, "coverage follows how often each reply is played") {
    add("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O *");
    std::deque<Exploration> asked;
    const auto replies = [&](const Turn& turn) {
        // Three in four follow the line.
        Exploration& people = asked.emplace_back();
        people.count(lines().at(turn.position)[0].move, Result::Draw, 3);
        people.count(*parse_move(turn.position, "h6"), Result::Draw);
        people.rank();
        return &people;
    };
    const Coverage coverage = find_coverage(lines(), Color::White, replies).value();
    CHECK(coverage.moves == 3);
    CHECK(coverage.ready == Approx(0.75 * 0.75));
    CHECK(coverage.gap->position() == reached_by("e4 h6"));
    CHECK(coverage.gap_share == Approx(0.25));
}

TEST_CASE_METHOD(Device, "a drill follows the schedule, and a slip in a game is due at once") {
    add("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 *");
    CHECK(drill().due() == 5);
    CHECK(practise() == "e4 Nf3 Bc4 c3 d3 ");
    CHECK(drill().due() == 0);
    CHECK(read_mistakes(store, clock.today()).total == 0);

    set_my_name(store, "Minji", true);
    shelve(store,
           *parse_pgn("[White \"Minji\"] [Black \"A\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. h3 1-0"));
    shelve(store, *parse_pgn("[White \"B\"] [Black \"C\"] 1. e4 e5 2. h3 1-0"));
    CHECK(drill().due() == 1);
    CHECK(practise() == "Bc4 c3 d3 ");
    CHECK(drill().due() == 0);
    clock.set_local(clock.today() + 30, 12h);
    CHECK(drill().due() == 5);
}

TEST_CASE_METHOD(Device, "any own move is right in a drill, but for one that is marked as bad") {
    add("1. e4 (1. d4) (1. f3? e5 2. Kf2) *");
    CHECK(drill().size() == 1);
    CHECK(drill().course(random, {}).assign(store, 0)->task["also"] == "d2d4 ");
}

TEST_CASE_METHOD(Device, "a move that is marked as bad is never the player's choice") {
    add("1. f3?? (1. e4 e5? 2. Nf3) e5 2. Kf2 *");
    CHECK(practise() == "e4 Nf3 ");
    const auto left = [this](std::string_view moves) {
        return describe(find_departure(lines(), Color::White, {}, read_line({}, moves)).value(),
                        Language::English);
    };
    CHECK(left("f3 e5 Kf2") == "You played 1. f3, not 1. e4");
    CHECK(left("e4 e5 h3") == "You played 2. h3, not 2. Nf3");

    remove("", "e4");
    CHECK(drill().size() == 0);
    const auto nobody = [](const Turn&) -> const Exploration* { return nullptr; };
    CHECK(find_coverage(lines(), Color::White, nobody).value().gap.value().moves().empty());
}

TEST_CASE_METHOD(Device, "a removal that is undone leaves the alternatives in their order") {
    add("1. c4 (1. d4 d5 (1... f5)) (1. Nf3) e5 *");
    const std::string before = movetext();
    save_edit(store, remove("", GENERATE("c4", "d4", "Nf3")));
    CHECK(movetext() == before);
    Device other;
    other.hear_from(*this);
    CHECK(other.movetext() == before);
}

TEST_CASE_METHOD(Device, "a slip in a sparring game is due") {
    add("1. d4 d5 2. c4 e6 3. Nc3 *");
    practise();
    std::ignore = store.begin(
        {.kind = kKind,
         .mode = "rated",
         .setup = {{"rating", "1500"}, {"side", "white"}, {"fen", to_fen(reached_by("d4 d5"))}},
         .moves = {"c2c4", "e7e6", "a2a3"},
         .outcome = madang::Outcome::Lost});
    CHECK(drill().due() == 1);
}

TEST_CASE_METHOD(Device, "replies come as often as people play them, and new moves by the day") {
    add("1. e4 e5 (1... a6 2. d4) 2. Nf3 *");
    int open_games = 0;
    for (int run = 0; run < 100; ++run)
        open_games += drill().course(random, {}).assign(store, 1)->task["after"] == "e7e5" ? 1 : 0;
    CHECK(open_games > 90);

    for (const Move reply : legal_moves(reached_by("d4")))
        add("1. d4 " + to_san(reached_by("d4"), reply) + " 2. Nf3 *");
    CHECK(drill().size() == 23);
    CHECK(drill().due() == kNewLinesADay);
    practise();
    CHECK(drill().due() == 0);
    clock.set_local(clock.today() + 1, 12h);
    CHECK(drill().due() == 3);
}

}  // namespace
}  // namespace madang::chess
