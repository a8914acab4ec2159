#include "games/chess/review/reason.hpp"

#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/review/wording.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

// A fault as an engine might see it. Scores are White's.
struct Fault {
    std::string_view fen;
    std::string_view played_line;
    std::string_view best_line;
    ai::Score before = 0;
    ai::Score after = -300;
};

std::vector<Move> read_line(Position position, std::string_view text) {
    std::vector<Move> line;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
        line.push_back(parse_move(position, word).value());
        position.play(line.back());
    }
    return line;
}

std::string explain(const Fault& fault, Language language = Language::English) {
    const Position position = parse_fen(fault.fen).value();
    const std::vector<Move> played = read_line(position, fault.played_line);
    const Evaluation before{fault.before, read_line(position, fault.best_line)};
    const Evaluation after{fault.after, {played.begin() + 1, played.end()}};
    return describe(find_reason(position, played.front(), before, after), language);
}

constexpr std::string_view kOpenGame =
    "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3";
constexpr std::string_view kKnightFork = "r3k3/7p/8/3N4/8/8/7P/4K3";

TEST_CASE("a piece taken for nothing is hung") {
    const Fault fault{kOpenGame, "Ng5 Qxg5 d4 Qg6", "d4 exd4 Nxd4"};
    CHECK(explain(fault) == "Hangs the knight to 3... Qxg5.");
    CHECK(explain(fault, Language::Korean) == "3... Qxg5에 나이트를 그냥 잃습니다.");
}

TEST_CASE("mates are counted in moves") {
    const Fault fools{"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", "g4 Qh4#",
                      "e4", -50, -ai::mating_in(1)};
    CHECK(explain(fools) == "Allows mate in 1 with 2... Qh4#.");
    const Fault ladder{"7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", "Kf1 Kg7", "Ra7 Kg8 Rb8#",
                       ai::mating_in(3), 400};
    CHECK(explain(ladder) == "Misses mate in 2 with 1. Ra7.");
    const Fault stalemate{"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "Qf8#", ai::mating_in(1), 0};
    CHECK(explain(stalemate) == "Gives stalemate; 1. Qf8# was best.");
}

TEST_CASE("a fork is named only when the line cashes it") {
    const std::string white = std::string(kKnightFork) + " w - - 0 1";
    const std::string black = std::string(kKnightFork) + " b - - 0 1";
    CHECK(explain({white, "h3 Kd7", "Nc7+ Kd7 Nxa8 Kc6"}) ==
          "Misses a fork: 1. Nc7+ Kd7 2. Nxa8 wins a rook.");
    CHECK(explain({black, "h6 Nc7+ Kd7 Nxa8 Kc6", "Kd7 Kf2", -300, 200}) ==
          "Allows a fork and loses a rook after 2. Nc7+ Kd7 3. Nxa8.");
    CHECK(explain({white, "h3 Kd7", "Nc7+ Kd7 Nd5"}) ==
          "Turns a level position into a losing one; 1. Nc7+ was best.");
}

TEST_CASE("a rook for a bishop is the exchange") {
    const Fault fault{"4k3/pp4b1/8/8/8/8/P6P/R2Q2K1 w - - 0 1", "h3 Bxa1 Qxa1 Kd7", "Rb1 b6"};
    CHECK(explain(fault) == "Loses the exchange after 1... Bxa1 2. Qxa1.");
    CHECK(explain(fault, Language::Korean) ==
          "1... Bxa1 2. Qxa1 수순으로 비숍만 얻고 룩을 잃습니다.");
}

TEST_CASE("a free capture is missed") {
    CHECK(explain({kOpenGame, "a3 Nc6", "Nxe5 Nf6 Nc3", 150, 20}) ==
          "Misses 3. Nxe5, which wins a pawn.");
}

TEST_CASE("no material is claimed that the line does not settle") {
    const auto claims_nothing = [](const Fault& fault) {
        return explain(fault).starts_with("Turns");
    };
    SECTION("an even trade") {
        CHECK(claims_nothing({kOpenGame, "d4 exd4 Nxd4 Nf6", "Nc3"}));
    }
    SECTION("a line that ends before the recapture") {
        CHECK(claims_nothing({kOpenGame, "d4 exd4", "Nc3"}));
    }
    SECTION("a pawn that comes back later") {
        CHECK(claims_nothing({kOpenGame, "d4 exd4 Bc4 Nf6 Qxd4 Nc6", "Nc3"}));
    }
    SECTION("a rook that was lost anyway") {
        CHECK(claims_nothing({"4k3/8/8/8/8/8/2n4P/R3K3 w - - 0 1", "Kf1 Nxa1 h4", "Kd2 Nxa1 h4"}));
    }
}

TEST_CASE("a small fall is given in per cent") {
    CHECK(explain({kOpenGame, "a3 Nc6", "Nc3", 40, -30}) ==
          "Lowers the winning chances from 54% to 47%; 3. Nc3 was best.");
}

}  // namespace
}  // namespace madang::chess
