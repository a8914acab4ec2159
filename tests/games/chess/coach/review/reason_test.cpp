#include "games/chess/coach/review/reason.hpp"

#include "games/chess/coach/review/advice.hpp"
#include "games/chess/coach/review/wording.hpp"
#include "tests/games/chess/coach/review/fault.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

std::string explain(const Fault& fault, Voice voice = Language::English) {
    return describe(examine(fault, find_reason), voice);
}

constexpr std::string_view kOpenGame =
    "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3";
constexpr std::string_view kKnightFork = "r3k3/7p/8/3N4/8/8/7P/4K3";

TEST_CASE("a piece taken for nothing is hung") {
    const Fault fault{kOpenGame, "Ng5 Qxg5 d4 Qg6", "d4 exd4 Nxd4"};
    CHECK(explain(fault) ==
          "White's knight on g5 is left hanging. Black can take it with 3... Qxg5.");
    CHECK(explain(fault, Language::Korean) ==
          "백의 g5 나이트를 잡히는 자리에 두었습니다. 흑이 3... Qxg5로 그 나이트를 잡습니다.");
    CHECK(explain(fault, {Language::English, Color::White}) ==
          "Your knight on g5 is left hanging. Black can take it with 3... Qxg5.");
    CHECK(explain(fault, {Language::English, Color::Black}) ==
          "White's knight on g5 is left hanging. You can take it with 3... Qxg5.");
    CHECK(explain(fault, {Language(Language::Korean).in_window(), Color::White}) ==
          "내 g5 나이트를 잡히는 자리에 뒀어요. 상대가 3... Qxg5로 그 나이트를 잡아요.");
}

TEST_CASE("a title does not call the loss of the exchange a whole rook") {
    const Fault fault{"r3k3/1p5p/8/8/8/8/6BP/4K3 b - - 0 1", "b6 Bxa8 Kd7 Kd2", "Kd7 Kd2", -200,
                      400};
    CHECK(fault_title(examine(fault, find_reason), Language::English) == "1... b6 loses a rook");
    const Fault exchange{"r4rk1/1p5p/8/8/8/8/6BP/4K3 b - - 0 1", "b6 Bxa8 Rxa8 Kd2", "Kg7 Kd2",
                         -500, -300};
    CHECK(fault_title(examine(exchange, find_reason), Language::English) ==
          "1... b6 loses the exchange");
}

TEST_CASE("the reason is what is really lost, and by what means") {
    const auto [fault, sentence] = GENERATE(table<Fault, std::string>({
        // A long mate that begins by taking the queen.
        {{"7k/6pp/8/8/1q6/8/5PPP/3Q2K1 w", "Qd4 Qxd4 h3 Qd1+ Kh2 Qd6+ g3 h6", "h3 h6", 0,
          -mating_in(15)},
         "Your queen on d4 is left hanging. Black can take it with 1... Qxd4."},
        // The engine does not take back.
        {{"3q2k1/5ppp/3b1n2/1Q1p4/8/2N5/5PPP/6K1 w", "Nxd5 Nxd5 g3 Nf6", "g3 h6"},
         "Black can play 1... Nxd5, which wins a knight for a pawn. 2. Qxd5 would fail to 2... "
         "Bxh2+, which uncovers the queen's attack on your queen on d5 and wins the queen and a "
         "pawn for a bishop."},
        // It sells another piece instead of the pinned one.
        {{"k7/2r3p1/8/1b6/8/2BN4/2K5/8 w", "Kd2 Rd7 Bxg7 Rxg7 Ke3 Kb7", "Nb4 g5"},
         "Your king has stepped into line with the knight on d3. Black can play 1... Rd7, which "
         "pins your knight on d3 to the king and wins it."},
        // It puts off the loss with checks.
        {{"r3k3/5p1p/8/7b/5P2/3B3P/6PR/4K3 b", "Bg6 f5 Bh5 g4 Ra1+ Kf2 Ra2+ Kg3", "f5 Kf2", 0, 200},
         "White can play 2. f5 Bh5 3. g4, which traps your bishop on h5."},
        {{"6k1/8/3p4/4p3/2N5/8/8/6K1 b", "d5 Nxe5 Kg7 Kf2", "e4 Kf2", 0, 200},
         "Your pawn on d6 was guarding e5. White can take your pawn on e5 with 2. Nxe5."},
        {{"6k1/8/1pnr4/2b5/8/P7/1P6/2R4K b", "Rd8 b4 Be7 Rxc6 Rb8", "Bd4 b4", -600, -200},
         "White can play 2. b4, which attacks your bishop on c5, pinned to the knight on c6, and "
         "wins a knight."},
        {{"6k1/8/1p1b4/8/2PP4/8/8/6K1 w", "c5 bxc5 dxc5 Bxc5+ Kg2 Kg7", "Kf2 Kf7", -200, -350},
         "Your pawn on c5 has 2 attackers and only 1 defender. Black can take it with 1... bxc5."},
        {{"4kb2/5p2/4p2p/8/7N/8/6P1/3Q2K1 w", "Qf3 Be7 g3 Kf8", "Nf3 Be7", 300, 150},
         "Your queen on f3 takes away the retreat of the knight on h4. Black can play 1... Be7"},
        {{"5rk1/5ppp/8/6N1/2B5/8/5PPP/6K1 w", "Nxf7 Rxf7 Bxf7+ Kxf7 g3 g6", "g3 h6", 100, -100},
         "Your knight on f7 has 2 attackers and only 1 defender. Black can play 1... Rxf7, which "
         "wins a bishop and a knight for a rook and a pawn."},
        // Both moves take the knight.
        {{"6k1/1b3ppp/8/q2N4/1n6/3B4/5PPP/5RK1 b", "Nxd5 h3 h6", "Qxd5 f3 Nxd3 h3 h6", -900, -500},
         "You could have played 1... Qxd5, which threatens mate on g2 and wins a bishop."},
    }));
    const Color mover = parse_fen(fault.fen)->turn();
    CHECK_THAT(explain(fault, {Language::English, mover}), StartsWith(sentence));
}

TEST_CASE("both lines are counted to their end") {
    const auto [fault, sentence] = GENERATE(table<Fault, std::string>({
        // The knight goes either way.
        {{"rnb1k2r/pppp1p1p/8/4N1p1/2P1P1n1/2N5/PP1P1bPP/R1B1KB1R w KQkq - 0 8",
          "Kd1 Nxe5 Nb5 Bb6 d4 Nec6", "Ke2 Nxe5 Kxf2 Ng4+ Kg1 d6 d4 h6", 215, -288},
         "Your knight on e5 is lost either way. You could have played 8. Ke2 Nxe5 9. Kxf2, which "
         "wins Black's bishop on f2."},
        // The rooks behind the king do not bear on h8, and two rooks for the queen are no gain.
        {{"r3r1k1/pp5R/2p2qp1/1P1p4/3Pn3/P6R/4NP2/3BK3 w - - 3 27", "Rh8+ Qxh8 Rxh8+ Kxh8 Ba4 Rab8",
          "f4 cxb5 R3h6 Nc3", -532, -728},
         "Your rook on h8 has 2 attackers and only 1 defender. Black can take it with 27... Qxh8."},
        // Qxd3 only trades queens, and the mate is not about the one that is thrown in its way.
        {{"6k1/pp3np1/q1p2pP1/4p3/4P3/P1NQ3P/1PP5/1K4R1 b - - 0 30",
          "c5 Qd7 Qf1+ Rxf1 Nd6 Qd8+ Ne8 Qxe8#", "Qxd3 gxf7+ Kxf7 cxd3 g5 Kc2", 764, mating_in(7)},
         "White can force mate in 4 with 31. Qd7. The queen gives mate on e8.$"},
        {{"r4rk1/pp1n1bpn/2p2pP1/q1p1pP1p/4P3/2NPQ2P/PPP5/1K1R1BNR b - - 0 17",
          "Bxg6 fxg6 Ng5 h4 Ne6", "Be8 Nf3 b5 gxh7+ Kh8 Ne2", 366, 493},
         "White's pawn on g6 was guarded. White can play 18. fxg6, which wins a bishop for a "
         "pawn."},
        // A check leads on from the knight to the queen.
        {{"3r2k1/pp3np1/2p2pP1/q3p3/2Q1P3/P1N4P/1PP5/1K3BR1 b - - 0 28",
          "Qa6 Qxf7+ Kh8 Bxa6 f5 Qxb7 fxe4", "Qb6 gxf7+ Kf8 Qb4+ Qxb4 axb4 b5 Be2 Kxf7", 662, 1421},
         "There was a threat, and the move does not meet it. White can play 29. Qxf7+, which "
         "uncovers the bishop's attack on your queen on a6 and wins the queen and a knight."},
        // A rook that falls much later is nothing beside the queen that was there to take.
        {{"r1b3nr/pppp1k1p/6p1/8/1b2q3/2N5/PP1P1P1P/R1BBK1R1 w Q - 2 13",
          "Ne2 d5 a3 Bd6 d4 h6 Bd2 Bxh2 Rc1 Bxg1 Rxc7+ Ne7", "Nxe4 d5 a3 Be7 Bb3 Nf6", -163, -707},
         "You could have taken Black's queen on e4 with 13. Nxe4.$"},
        {{"7r/5ppp/p2kp3/8/1P6/8/1Pr2PPP/R3K2R b KQ - 0 20", "Rxb2 O-O-O+ Ke7 Kxb2 Rb8 Rd4",
          "Ra8 b3", -116, 550},
         "White can play 21. O-O-O+, which castles with check and wins a rook for a pawn."},
    }));
    CHECK_THAT(explain(fault, {Language::English, parse_fen(fault.fen)->turn()}) + "$",
               ContainsSubstring(sentence));
}

TEST_CASE("a reason claims no more than the lines bear out") {
    const auto [fault, sentence] = GENERATE(table<Fault, std::string>({
        // The net is counted six moves on.
        {{"r1b1k1r1/p2p1p1R/4n1p1/4R3/6q1/1P4P1/1BPPPPB1/1N1QK1N1 w q - 1 15",
          "Reh5 gxh5 Bxa8 Qg6 Rh8 Rxh8 Bxh8 h4 Be5 d6 Bxd6 Kd7 Nc3 Kxd6 Ne4+ Ke5",
          "Rh4 Qxh4 gxh4 Rb8 Na3 a5 Nc4 Ba6 Nxa5 Rb4 Rxe6+ fxe6", 879, 560},
         "takes White's rook on h5 and in the end wins material."},
        {{"r1b1k1r1/p2p1p1R/4n1p1/7R/6q1/1P4P1/1BPPPPB1/1N1QK1N1 b q - 2 15",
          "Ba6 Rh4 Qf5 Bxa8 Ng5 Nc3 Nxh7 Be4 Qe5 Rxh7 Qd4 Nf3",
          "gxh5 Bxa8 Qg6 Rh8 Rxh8 Bxh8 h4 Be5 d6 Bxd6 Kd7 Nc3 Kxd6 Ne4+ Ke5", 560, 747},
         "17. Bxa8, which takes Black's rook on a8 and in the end wins material."},
        // The line gives up what could be kept.
        {{"2kr1r2/p2p4/6p1/1b4nq/R7/1P2R1P1/1BPPPPB1/1N1QK1N1 w - - 7 21",
          "Rxa7 Bc6 Be5 Bxg2 Rc3+ Bc6 Rc7+ Kb8 R7xc6+ Kb7 Rc7+ Ka8",
          "Rh4 Nf3+ Bxf3 Qg5 Nc3 Bc6 Bxc6 dxc6 Qc1 Kb8", 803, 524},
         "^White could have played 21. Rh4, which traps"},
        {{"2kr1r2/R2p4/6p1/1b4nq/8/1P2R1P1/1BPPPPB1/1N1QK1N1 b - - 0 21",
          "d5 Ree7 Bd7 Be5 Ne6 Ra8+ Kb7 Bxd5+ Kb6 Rxd8 Rxd8 Bxe6 Qxe5 Rxd7 Rc8 Nc3",
          "Bc6 Be5 Bxg2 Rc3+ Bc6 Rc7+ Kb8 R7xc6+ Kb7 Rc7+ Ka8", 524, 722},
         "^White can play 22. Ree7, which threatens mate on a8. Better was 21... Bc6, which"},
        {{"2kr1r2/R7/6p1/1b1p2nq/8/1P2R1P1/1BPPPPB1/1N1QK1N1 w - - 0 22",
          "Rg7 Qh2 d3 Qxg1+ Kd2 Qxg2 Be5 Ne4+ Kc1 Qxf2 Rc7+ Kb8 Rf3 Rxf3",
          "Ree7 Bd7 Be5 Ne6 Ra8+ Kb7 Bxd5+ Kb6 Rxd8 Rxd8 Bxe6 Qxe5 Rxd7 Rc8 Nc3", 722, 421},
         "22... Qh2, which forks White's bishop on g2 and the knight on g1. Better"},
        {{"R2b1rk1/5p1p/5p2/2Npp3/2p4P/6P1/1B3PB1/6K1 b - - 1 32",
          "e4 Nd7 Re8 Nxf6+ Bxf6 Rxe8+ Kg7 Bxf6+ Kxf6 Rc8 Ke5 Rc5 c3 Rxc3",
          "Be7 Rxf8+ Bxf8 Bxd5 Bxc5 Bxc4 Bf8 Bb3 Bg7 Kf1 f5 Bc3 f4", 484, 669},
         "Better was 32... Be7, which threatens to win White's rook on a8."},
        // The bishop is taken back after a trade of queens.
        {{"2bq1rk1/4bppp/P2p4/pQp1p3/1n1PP1n1/1PN2NP1/1BP2PBP/R4RK1 b - - 2 17",
          "Qd7 Qxd7 Bxd7 dxe5 dxe5 a7 Nxc2 Rxa5 Bc6 Nd5 Bd6 Ra6",
          "Bxa6 Qxa5 Bxf1 Qxd8 Rxd8 Bxf1 Nxc2 Ra7 cxd4 Rxe7 dxc3 Bxc3", 418, 617},
         "with the rook on f1 behind it, and wins the exchange."},
        // The best move loses it too.
        {{"rnb1k2r/pppp1pp1/8/4P2p/4PNnP/3Pb3/PPPK2P1/RNB2B1R w kq - 3 10",
          "Ke1 Bxc1 Nd5 Kd8 Nbc3 Bxb2 Rb1 Bxc3+ Nxc3 Nc6 Rd1 Ne3 Rb1 Nxe5 Kd2 N5g4",
          "Kc3 Bxc1 Nd5 Kd8 Na3 Bh6 Nb5 c6 Nd6 Rf8 Nxc8 Kxc8 Ne7+ Kd8 Nf5 Nxe5", -347, -494},
         "^White's bishop on c1 is lost either way."},
        {{"1r2q1k1/2p1nr1p/p1n1QBp1/3p4/P2P4/5N2/P4PPP/1N3RK1 b - - 0 20",
          "Nf5 Qxd5 Qd7 Nc3 Qxd5 Nxd5 Rd7 Nc3 Nfxd4 Ne4 Nxf3+ gxf3 Nd4 Kg2 Kf7 Be5",
          "Rb6 Bxe7 Nxd4 Qxd5 Nxf3+ gxf3 Qxe7 Nc3 Qd7 Qxd7 Rxd7 Ne4 Rc6 Re1 Kg7 Ng5", -351, -182},
         "^Black could have played 20... Rb6 21. Bxe7 Nxd4, which uncovers"},
        // The knight that is lost is less than the queen that was there to be won.
        {{"r1bqk2r/ppp4p/7B/3nK2P/8/5P2/1P6/RN1Q1BNR b kq - 0 16", "Rg8 Qxd5 Qe7+ Kf4 Qf6+ Ke4",
          "Qd6+ Kd4 Nf6+ Ke3 Qxd1 Ne2 Qe1 Rg1 Nd5+ Ke4", -510, 394},
         "Better was 16... Qd6+ 17. Kd4 Nf6+, which uncovers a check from the queen on d6 and "
         "wins"},
        // The pawn is won, though queens are traded on its square.
        {{"rnbqkbnr/ppp1p1pp/3p1p2/8/3P4/2N1P3/PPP2PPP/R1BQKBNR b KQkq - 1 3",
          "d5 Qh5+ g6 Qxd5 Qxd5 Nxd5 Kd8 Nf3 Bf5", "e6 e4 a6 Nf3 Nc6", 102, 241},
         "4. Qh5+ g6 5. Qxd5, which wins Black's pawn on d5."},
        // A queen that is taken at once pins nothing.
        {{"r3kb1r/p1p1p1pp/2p5/5p2/8/8/P1qBQPPP/R4RK1 w kq - 0 16", "Rfe1 Rd8 Red1 Rd6",
          "Rfc1 Qe4 Qxe4 fxe4 Rxc6 g6 Bc3 Rg8 Rxc7 Bg7", 54, -105},
         "17. Qxe4, which takes the queen on e4, the guard of Black's pawn on c6"},
        // Of two captures of one pawn, the better does something besides.
        {{"rnbqkbnr/ppp2ppp/3P4/8/8/8/PPP1PPPP/RNBQKBNR b KQkq - 0 3", "cxd6 Nc3 Nc6 e4",
          "Bxd6 Nc3 Nf6 e4 O-O", 89, 163},
         "Better was 3... Bxd6, which develops the bishop to d6."},
        // A discovered check is one, though it wins nothing yet.
        {{"8/6p1/8/1RP5/1P4kp/6r1/2K5/8 b - - 0 36", "Kf5 c6+ Ke6 Rc5 Rg2+ Kb3",
          "Rg2+ Kd3 Rg3+ Kd4 Rg1 c6 h3", 56, 560},
         "37. c6+, which uncovers a check from the rook on b5."},
        // A king may come forward out of check.
        {{"5k2/2R2P1p/p5p1/1p4P1/r7/6K1/5P1P/8 b - - 3 33",
          "Ra3+ Kf4 b4 Rb7 Ra2 Ke3 Ra5 Rxb4 Rxg5 Rb8+ Kxf7",
          "Ra5 Rb7 b4 Rb8+ Kxf7 Rxb4 Rxg5+ Kf4 Rf5+ Ke3 Rb5 Ra4 a5 h4 Re5+ Kf4", -108, -27},
         "34. Kf4, which brings the king into play on f4."},
        {{"5k2/2R2P1p/p5p1/1p4P1/7P/5PK1/8/6r1 w - - 1 36",
          "Kh3 a5 Rb7 Rb1 Kg4 a4 Ra7 Rg1+ Kf4 Rf1 Ke5 Rxf3", "Kf4 Rf1 Rb7 Kg7 Ke4 Re1+ Kd5 Rf1 Ke4",
          0, -60},
         "Better was 36. Kf4, which brings the king into play on f4."},
    }));
    CHECK_THAT("^" + explain(fault), ContainsSubstring(sentence));
}

TEST_CASE("a quiet fault says what is wrong with the move, and what the better one does") {
    const auto [fault, sentence] = GENERATE(table<Fault, std::string>({
        {{"rnbqkbnr/pppp1ppp/8/4p3/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "Qh5 Nc6 Bb5 Nf6 Qe2",
          "d4 exd4 exd4 d5", 12, -86},
         "The queen comes out too early, and can be chased."},
        {{"r1bq1rk1/1p2npbp/p3p1p1/2pp4/P1B1PP2/2NP4/1PP1Q1PP/R1B2R1K w - - 0 12",
          "exd5 exd5 Bb3 Re8", "Bb3 f5 exd5 exd5", -6, -99},
         "Trading pawns on d5 releases the tension, which helps the other side. Better was 12. "
         "Bb3, which gets the bishop out of attack."},
        {{"8/5k2/6r1/8/1R2PKP1/8/8/8 b - - 0 45", "Kf6 Rb6+ Kg7 Rxg6+ Kxg6 e5 Kf7", "Rf6+ Kg5 Re6",
          338, 1447},
         "White can play 46. Rb6+ Kg7 47. Rxg6+, which trades the last pieces, for a favourable "
         "pawn ending."},
        {{"r1bqkb1r/1p4p1/p1pp1n1p/4p3/2P1P3/2NQBN2/PP3PPP/R4RK1 w kq - 0 12", "c5 Bg4 Na4 Qc7",
          "Nh4 Be6 Ng6 Rg8", 149, 64},
         "12. Nh4, which heads for g6 with the knight."},
    }));
    CHECK_THAT(explain(fault), ContainsSubstring(sentence));
}

TEST_CASE("a piece that is taken back for is not hung") {
    const Fault fault{"r1b1kbnr/pppp1Npp/8/8/2B1q3/8/PPPPnP1P/RNB1KR2 w Qkq - 0 8",
                      "Bxe2 Kxf7 Nc3 Qe8 Kd1 g6", "d3 Qxc4 dxc4 Kxf7 Kxe2 d6 Be3 Be6", -600, -660};
    CHECK_FALSE(is_fault(examine(fault, judge_move).label));
}

TEST_CASE("mates are counted in moves") {
    const Fault fools{"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", "g4 Qh4#",
                      "e4", -50, -mating_in(1)};
    CHECK(explain(fools) == "Black can give mate in 1 with 2... Qh4#.");
    const Fault ladder{"7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", "Kf1 Kg7", "Ra7 Kg8 Rb8#", mating_in(3),
                       400};
    CHECK(explain(ladder) ==
          "White could have forced mate in 2 with 1. Ra7. The rook gives mate on b8.");
    const Fault stalemate{"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "Qf8#", mating_in(1), 0};
    CHECK(explain(stalemate) ==
          "It is stalemate: Black's king is not in check, and nothing can move. 1. Qf8# was best.");
}

TEST_CASE("a fork is named only when the line cashes it") {
    const std::string white = std::string(kKnightFork) + " w - - 0 1";
    const std::string black = std::string(kKnightFork) + " b - - 0 1";
    CHECK(explain({white, "h3 Kd7", "Nc7+ Kd7 Nxa8 Kc6"}) ==
          "White could have played 1. Nc7+, which forks Black's king and the rook on a8, and wins "
          "a rook.");
    CHECK(explain({black, "h6 Nc7+ Kd7 Nxa8 Kc6", "Kd7 Kf2", -300, 200}) ==
          "There was a threat, and the move does not meet it. White can play 2. Nc7+, which forks "
          "Black's king and the rook on a8, and wins a rook.");
    CHECK(explain({white, "h3 Kd7", "Nc7+ Kd7 Nd5"}) ==
          "Black can play 1... Kd7, which brings the king into play on d7. Better was 1. Nc7+, "
          "which drives Black's king from e8 with check.");
}

TEST_CASE("a rook for a bishop is the exchange") {
    const Fault fault{"4k3/pp4b1/8/8/8/8/P6P/R2Q2K1 w - - 0 1", "h3 Bxa1 Qxa1 Kd7", "Rb1 b6"};
    CHECK(explain(fault) ==
          "White's rook on a1 was attacked, and still is. Black can play 1... Bxa1, which wins the "
          "exchange.");
    CHECK(explain(fault, Language::Korean) ==
          "공격받던 백의 a1 룩을 그대로 두었습니다. 흑이 1... Bxa1을 둘 수 있습니다. 비숍을 내주고 "
          "룩을 얻는 수입니다.");
}

TEST_CASE("a free capture is missed") {
    CHECK(explain({kOpenGame, "a3 Nc6", "Nxe5 Nf6 Nc3", 150, 20}) ==
          "White could have taken Black's pawn on e5 with 3. Nxe5.");
}

TEST_CASE("no material is claimed that the line does not settle") {
    const auto claims_nothing = [](const Fault& fault) {
        return examine(fault, find_reason).point.haul.points == 0;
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
    CHECK(explain({kOpenGame, "a3 a6", "c3", 40, -30}) ==
          "White let the winning chances fall from 54% to 47%. Black can answer 3... a6. 3. c3 was "
          "best.");
}

TEST_CASE("a reason says what a coach would") {
    const auto [fault, sentence] = GENERATE(table<Fault, std::string>({
        {{"r4rk1/2pqbppp/p1np1n2/1p6/4PP2/1BN1B3/PPP3PP/R2Q1RK1 w - - 1 14",
          "Bd4 Nxd4 Qxd4 c5 Qd2 c4 Bxc4 bxc4 h3", "a4", 0, -150},
         "Black can play 14... Nxd4 15. Qxd4 c5 16. Qd2 c4, which traps White's bishop on b3 and "
         "wins a bishop for a pawn."},
        {{"r1bqkb1r/1pp1pppp/1nnp4/p3P3/P4P2/1B3N2/1PPP2PP/RNBQK2R b KQkq - 2 7",
          "Bg4 Bxf7+ Kxf7 Ng5+ Kg8 Qxg4 Qc8", "dxe5", 0, 200},
         "White can play 8. Bxf7+ Kxf7 9. Ng5+, which uncovers the queen's attack on Black's "
         "bishop on g4 and wins a pawn."},
        {{"r2q2k1/p1pn2pp/1p1P4/n2R4/Q7/5N2/PB3PPP/1K6 b - - 0 19",
          "Nc5 Qg4 Qd7 Qxd7 Nxd7 dxc7 Rc8 Rxd7 h6", "c6", 300, 900},
         "White can play 20. Qg4, which threatens mate on g7 and wins"},
        {{"r3k2r/1ppq1bp1/p1Bp1n2/3Np2p/4P1P1/2N1P2P/PPPQ4/2KR3R b kq - 0 15", "Qxc6 g5",
          "bxc6 Nxf6+ gxf6", 100, 300},
         "Black took on c6 with the wrong piece. White can play 16. g5, which adds to the pressure "
         "on Black's knight on f6. It was better to take with the pawn on b7."},
        {{"rnbq1rk1/p4ppp/2pp1n2/1pb2P2/2BNP3/2N5/PPP3PP/R1BQK2R w KQ - 0 9",
          "Nb3 bxc4 Nxc5 dxc5 h3", "Be2", 0, -400},
         "White's bishop on c4 was attacked, and still is. Black can take it with 9... bxc4."},
        {{"rnbqkb1r/pppp1pp1/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3",
          "Qh5 Rxh5 Nf3 Nc6 Nxe5 Nxe5 d4", "Nf3", 300, -600},
         "White's queen on h5 is left hanging. Black can take it with 3... Rxh5."},
        {{"r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30", "Ra2 Re8#", "h6", 0, mating_in(1)},
         "Black's rook on a8 was guarding e8. White can give mate in 1 with 31. Re8#. The king on "
         "g8 is shut in on the back rank."},
        {{"6k1/6p1/8/8/8/8/qr3PPP/4Q1K1 b - - 0 30", "Rc2 Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7", "Rb1", -900,
          0},
         "White can play 31. Qe8+, which draws by perpetual check."},
    }));
    CHECK_THAT(explain(fault), StartsWith(sentence));
}

TEST_CASE("a sacrifice is unsound though the material comes back") {
    const Fault fault{"r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
                      "Bxf7+ Kxf7 Nxe5+ Kg8 Nf3 d5 exd5 Ne7 O-O", "d3 Bc5", 30, -250};
    CHECK(explain(fault) ==
          "White gave a bishop for Black's pawn on f7, and got too little for it. Better was 4. "
          "d3, which protects White's pawn on e4.");
}

TEST_CASE("a move that belongs after a capture comes too soon") {
    const Fault fault{"3r2k1/p4ppp/5b2/8/8/8/P4PPP/3R1BK1 w - - 0 30", "a4 Kf8 a5 a6",
                      "Rxd8+ Bxd8 a4 Kf8", 100, -100};
    CHECK(explain(fault) == "The move comes too soon: the right order is 30. Rxd8+ Bxd8 31. a4.");
}

TEST_CASE("a pawn break accounts for a blunder") {
    const Fault fault{"r5k1/pp3ppp/8/2p5/2P5/P7/1P3PPP/1R4K1 w - - 0 20", "h3 h6", "b4 b6", 100,
                      -100};
    CHECK(explain(fault) ==
          "White could have played 20. b4, which is a pawn break against Black's pawn on c5.");
}

TEST_CASE("material that the loser had time to save is not claimed") {
    const Fault knight{"r5k1/5ppp/8/7N/8/8/1P3PPP/5RK1 w - - 0 30", "h3 Rb8 b3 g6 h4 gxh5 g3",
                       "Ng3 h6", 400, 300};
    CHECK(examine(knight, find_reason).point.haul.points == 0);
    const Fault pawn{"r5k1/5ppp/8/8/8/8/1P3PPP/5RK1 w - - 0 30", "h3 Rb8 h4 h6 h5 Rxb2 g3",
                     "Rb1 h6", 100, -100};
    CHECK(examine(pawn, find_reason).point.haul.points == 0);
}

TEST_CASE("a pawn at the end of a long line without checks is not claimed") {
    const Fault fault{"r1bqk2r/ppp2ppp/2np4/4P3/5P2/3P1N2/PPP3PP/R1BQ1RK1 w kq - 0 9",
                      "a3 dxe5 Nxe5 Nxe5 fxe5 Qd4+ Kh1 Qxe5 h3 O-O", "exd6", 50, -100};
    CHECK(examine(fault, find_reason).point.haul.points == 0);
}

TEST_CASE("what the played move does as well is not said to be missed") {
    const Fault fault{"2r3k1/5ppp/8/8/8/8/5PPP/3RR1K1 w - - 0 30", "Rd7 h6", "Re7 h6", 150, 0};
    CHECK(examine(fault, find_reason).point.idea.motif != Motif::Invasion);
}

TEST_CASE("a king that steps out of check has trapped nothing") {
    const Fault fault{"rn2k3/pQ6/8/8/8/8/1P5r/K7 b - - 0 30", "Rh1+ Ka2 Kf8 Qxa8 Kg7", "Rh8", 0,
                      500};
    CHECK(examine(fault, find_reason).point.idea.motif != Motif::TrappedPiece);
}

TEST_CASE("a loss that the line walks into needlessly is not blamed on the move") {
    const Fault fault{"3r1rk1/ppp3pp/1n2qp2/8/3Pp3/2PnP2P/PPQ3PN/RN2R1K1 w - - 4 18",
                      "Rf1 Nd5 Rf4 N5xf4 exf4 f5 Nd2", "Re2", -200, -350};
    CHECK(examine(fault, find_reason).point.haul.points == 0);
}

}  // namespace
}  // namespace madang::chess
