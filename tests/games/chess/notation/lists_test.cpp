#include "games/chess/notation/fen.hpp"
#include "games/chess/text/game_facts.hpp"
#include "tests/games/chess/notation/pgn_helpers.hpp"

namespace madang::chess {

TEST_CASE("In a list of FENs a broken line costs only itself") {
    const std::string good = "7k/8/8/8/8/8/1Q6/K7 b - - 0 1\n";
    const std::string broken =
        GENERATE("7k/8/1Q6 b - - 0 1", "7k/8/8/8/8/8/1Q6/K7. b", "7k881Q6K7 w - e3 0 1",
                 "rnbqkbnr/pppppppp w KQkq - 0 1", "7k/8/8/8/8/8/1X6/K7 b", "{a note}\n7k/8 w");
    CAPTURE(broken);
    const std::string text = good + broken + '\n' + good;
    PgnReader reader(TextStream::over(text));
    CHECK(to_fen(reader.next().value().value().start()) + '\n' == good);
    const PgnGame bad = reader.next().value();
    REQUIRE_FALSE(bad);
    CHECK(bad.error().line == (broken.starts_with('{') ? 3U : 2U));
    CHECK(reader.next().value());
    CHECK_FALSE(reader.next());
}

TEST_CASE("Moves after a FEN are still its game") {
    const std::string fen = "7k/8/8/8/8/8/1Q6/K7 b - - 0 1\n";
    CHECK(read_one(fen + "1... Kh7 *") == "1... Kh7 *");
    CHECK_THAT(read_one(fen + "1... Kg7 *"), StartsWith("Game 1, line 2"));
}

TEST_CASE("A clock that may count hours or minutes stays as it was written") {
    CHECK(read_one("d4 {[%clk 2:00]} d5 {[%clk 0:59.5]} c4 {[%clk 1:58:00]} *") ==
          "1. d4 { [%clk 2:00] } 1... d5 { [%clk 0:00:59.5] } 2. c4 { [%clk 1:58:00] } *");
}

TEST_CASE("A move's time is known only from a clock that plainly runs down") {
    const auto spent = [](const std::string& control, const std::string& later = "0:09:40") {
        const GameTree game =
            parse_pgn("[TimeControl \"" + control +
                      "\"] c4 {[%clk 0:10:00]} c5 g3 {[%clk 0:09:50]} g6 Bg2 {[%clk " + later +
                      "]} *")
                .value();
        return time_spent(game, game.main_line()[2]);
    };
    CHECK(spent("600") == 10s);
    CHECK(spent("600+5") == 15s);
    CHECK(spent("?") == 10s);
    CHECK_FALSE(spent("?", "0:09:58"));
    for (const char* control :
         {"1/86400", "172800", "-", "40/7200:3600", "35/4500+30:900+30", "600d5", "*180"}) {
        CHECK_FALSE(spent(control));
    }
}

}  // namespace madang::chess
