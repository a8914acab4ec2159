#include "games/chess/session/session.hpp"

#include "games/chess/notation/fen.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/chess/session/challenge/letter.hpp"
#include "games/chess/session/rating.hpp"
#include "games/chess/session/results.hpp"
#include "tests/games/chess/lines.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/saving.hpp"

namespace madang::chess {
namespace {

using Post = Session::Post;
using DrawStep = Session::DrawStep;

void make_moves(Session& session, std::string_view line) {
    for (const Move move : read_line(session.match().position(), line))
        REQUIRE(session.make_move(move));
}

struct Device {
    Session begin(const MatchSetup& setup, std::string_view line) {
        clock.advance(1min);
        Session session = Session::begin(store, clock, random, setup);
        make_moves(session, line);
        return session;
    }
    Session second_window(const Session& first) {
        return Session::reopen(store, clock, first.saved()).value();
    }
    std::pair<Session, Post> open(const Challenge& letter) {
        return Session::receive(store, clock, read_letter(letter).value());
    }
    [[nodiscard]] std::size_t rated_games() { return read_rating(store).steps.size(); }

    testing::FakeClock clock;
    Store store{clock};
    Random random{7};
    MatchSetup rated{.opponent = Opponent::HumanLike, .rating = 1300};
};

// To Black, in the game with the id 41.
Challenge letter_after(std::string_view line) {
    Match match({.opponent = Opponent::Friend, .challenge = 41});
    for (const Move move : read_line(Position(), line)) match.replay(move, {});
    return write_letter(match);
}

TEST_CASE_METHOD(Device, "a result stands after an undo, and play goes on in an unrated copy") {
    Session session = begin(rated, "d4 d5 c4 e6");
    session.resign();
    const GameId lost = session.id();
    const int after_the_loss = read_rating(store).now.rounded();
    REQUIRE(after_the_loss < 1000);

    session.take_back();
    CHECK(session.id() != lost);
    CHECK(session.match().game().moves().size() == 2);
    CHECK(why_unrated(session.match()) == Unrated::Undone);
    session.resign();
    CHECK(store.load(lost).value().moves.size() == 4);
    CHECK(read_rating(store).now.rounded() == after_the_loss);
}

TEST_CASE_METHOD(Device, "resigning is rated only once the player has moved") {
    rated.player = Color::Black;
    begin(rated, "c4").resign();
    CHECK(rated_games() == 0);
    begin(rated, "c4 e5").resign();
    CHECK(rated_games() == 1);
}

TEST_CASE_METHOD(Device, "a casual game is unrated, has its bar, and so has the next") {
    CHECK_FALSE(begin(rated, "").shows_bar());
    rated.casual = true;
    Session session = begin(rated, "b3 e5");
    CHECK(session.shows_bar());
    CHECK(session.saved().setup == Fields{{"casual", "1"}, {"rating", "1300"}, {"side", "white"}});
    session.resign();
    CHECK(rated_games() == 0);
    CHECK(Session::resume(store, clock, random).match().setup().casual);
}

TEST_CASE_METHOD(Device, "a game that kept no record of help never counts") {
    SavedGame old = store.begin({.kind = kKind,
                                 .mode = "computer",
                                 .setup = {{"level", "4"}, {"side", "white"}},
                                 .moves = {"g2g3", "d7d5"}});
    Session::reopen(store, clock, old).value().resign();
    CHECK(rated_games() == 0);
    CHECK(read_results(store).total.lost == 1);

    Session fresh = Session::resume(store, clock, random);
    make_moves(fresh, "g3 d5");
    fresh.resign();
    CHECK(fresh.saved().setup == Fields{{"level", "4"}, {"side", "white"}, {"tracked", "1"}});
    CHECK(rated_games() == 1);
}

TEST_CASE_METHOD(Device, "opening a timed game of the first format is no step in it") {
    SavedGame old = store.begin(
        {.kind = kKind,
         .mode = "computer",
         .setup = {{"claimed", "900"}, {"clock", "3+0"}, {"level", "2"}, {"side", "white"}},
         .moves = {"c2c4 180000", "e7e5 180000"}});
    Store phone(clock);
    REQUIRE(testing::import_text(phone, testing::exported(store)));
    testing::save_move(store, old, "g2g3 178000");

    Session opened = Session::resume(phone, clock, random);
    REQUIRE(opened.id() == old.id);
    opened.run_clocks();
    clock.advance(2s);
    opened.pause_clocks();
    REQUIRE(testing::import_text(store, testing::exported(phone)));
    CHECK(store.count({}) == 1);
}

TEST_CASE_METHOD(Device, "a draw offer left on one device lapses as the game goes on on another") {
    Session here = open(letter_after("d4")).first;
    here.offer_draw();
    const auto stored = [&] { return Form::read(store.load(here.id()).value()).value(); };
    REQUIRE(stored().draw_offer() == Color::Black);

    Device phone;
    Session there = phone.open(letter_after("d4")).first;
    make_moves(there, "Nf6");
    REQUIRE(phone.open(letter_after("d4 Nf6 c4")).second == Post::News);
    REQUIRE(testing::import_text(store, testing::exported(phone.store)));
    CHECK(stored().game().moves().size() == 3);
    CHECK_FALSE(stored().draw_offer());
}

TEST_CASE("the top level's rating is not believed as the others' are") {
    const auto against = [](const char* level) {
        return rated_result({.mode = "computer",
                             .setup = {{"level", level}, {"claimed", "1500"}},
                             .move_count = 30,
                             .outcome = madang::Outcome::Won})
            .value();
    };
    CHECK(against("9").deviation == 60);
    CHECK(against("10").deviation == 350);
}

TEST_CASE_METHOD(Device, "help in a second window is help in the first") {
    Session first = begin(rated, "e4 c5");
    Session second = second_window(first);
    int games = 1;
    SECTION("a hint") {
        second.note_help();
    }
    SECTION("a hint after the first has moved on") {
        make_moves(first, "c3 d5");
        second.note_help();
        games = 2;
    }
    SECTION("the position on an analysis board") {
        const EngineLook look = EngineLook::at(GameTree(first.match().position()), 0);
        REQUIRE(games_helped_by(store, look).size() == 1);
        note_help(store, look);
        CHECK(games_helped_by(store, look).empty());
    }
    make_moves(first, "Nf3 a6");
    first.resign();
    CHECK(why_unrated(first.match()) == Unrated::Helped);
    CHECK(rated_games() == 0);
    CHECK(store.count({.kind = kKind}) == games);
}

TEST_CASE_METHOD(Device, "a finished game is no help to one whose position it passes in book") {
    const auto helps = [this](const char* unfinished) {
        begin(rated, unfinished);
        Session other = begin(rated, "e4 e5 Qh5 Ke7 Qxe5");
        return is_help(store, EngineLook::at(GameTree(other.match().game()), other.id()));
    };
    CHECK_FALSE(helps("e4 e5"));
    CHECK(helps("e4 e5 Qh5 Ke7"));
}

TEST_CASE_METHOD(Device, "of two windows that finish one game, the first result counts") {
    Session first = begin(rated, "e4 f6 d4 g5");
    Session second = second_window(first);
    first.resign();
    clock.advance(1min);
    make_moves(second, "Qh5");
    CHECK(store.count({.kind = kKind, .completion = Completion::Finished}) == 2);
    REQUIRE(rated_games() == 1);
    CHECK(read_rating(store).steps[0].change < 0);
}

TEST_CASE_METHOD(Device, "a challenge that gave way unplayed can be opened again and finished") {
    const Challenge challenge{
        'v', 77, versus_terms(versus_from(parse_fen("7k/8/6K1/8/8/8/8/2Q5 w").value()))};
    const auto accept = [&] {
        return Session::accept(store, clock, challenge, versus_in(challenge).value());
    };
    CHECK(minds_help(accept().match()));
    begin(rated, "a3");
    Session session = accept();
    make_moves(session, "Qc8");
    CHECK(accept().id() == session.id());
    CHECK(my_versus_contest(store, challenge).value().performance == Performance{.tries = 1});
}

TEST_CASE_METHOD(Device, "a move by message cannot be taken back") {
    Session session = open(letter_after("d4")).first;
    make_moves(session, "f5");
    CHECK_FALSE(session.can_take_back());
    session.take_back();
    CHECK(session.saved().moves.size() == 2);
}

TEST_CASE_METHOD(Device, "the letters of a game make one game, in any order and however often") {
    std::vector<std::string> lines{"e4", "e4 f6 d4", "e4 f6 d4 g5 Qh5"};
    for (int turn = GENERATE(range(0, 6)); turn > 0; --turn) std::ranges::next_permutation(lines);
    for (const std::string& line : lines) open(letter_after(line));
    for (const std::string& line : lines) CHECK(open(letter_after(line)).second == Post::Old);
    CHECK(store.count({.kind = kKind}) == 1);
    CHECK(store.latest({.kind = kKind}).value().outcome == madang::Outcome::Lost);
}

TEST_CASE_METHOD(Device, "letters that went two ways are two copies with one result") {
    const std::array letters{letter_after("e4 f6 d4 g5 Qh5"), letter_after("e4 f6 Nc3 g5 Qh5")};
    CHECK(open(letters[0]).second == Post::News);
    CHECK(open(letters[1]).second == Post::Parted);
    for (const Challenge& letter : letters) CHECK(open(letter).second == Post::Old);
    CHECK(store.count({.kind = kKind}) == 2);
    CHECK(read_results(store).played() == 1);
}

TEST_CASE_METHOD(Device, "a draw offer can be withdrawn until it has gone out with a move") {
    Session session = open(letter_after("Nf3")).first;
    session.offer_draw();
    REQUIRE(second_window(session).draw_step() == DrawStep::Withdraw);
    const bool withdrawn = GENERATE(true, false);
    if (withdrawn) session.withdraw_draw();
    make_moves(session, "Nf6");
    session.withdraw_draw();
    CHECK(Device().open(write_letter(session.match())).first.draw_step() ==
          (withdrawn ? DrawStep::Offer : DrawStep::Accept));
}

TEST_CASE_METHOD(Device, "a letter says that its writer had help") {
    Session session = open(letter_after("c4")).first;
    note_help(store, {.game = session.id()});
    make_moves(session, "c5");
    const Challenge letter = write_letter(session.match());
    CHECK(letter.term(4) == "helped");
    Device other;
    const Assistance told = other.second_window(other.open(letter).first).match().assistance();
    CHECK(told.friend_helped);
    CHECK_FALSE(told.helped);
}

}  // namespace
}  // namespace madang::chess
