#include "games/chess/rules/material.hpp"
#include "tests/games/chess/rules/positions.hpp"
#include "tests/support/catch.hpp"

using namespace madang::chess;

namespace {

Result after_white_flag(std::string_view fen) {
    Game game(position_of(fen));
    game.flag_fall(Color::White);
    REQUIRE(game.outcome()->ending == Ending::Timeout);
    return game.result();
}

bool is_dead(std::string_view fen) {
    return is_insufficient_material(position_of(fen).board());
}

SetupError fault_of(std::string_view fen) {
    return find_fault(parse_setup(fen).value()).value();
}

}  // namespace

TEST_CASE("resigning to a side that cannot mate is a draw") {
    const Color loser = GENERATE(Color::White, Color::Black);
    Game game(position_of("7k/8/8/8/8/8/8/KR6 w - - 0 1"));
    game.resign(loser);
    CHECK(game.outcome() ==
          Outcome{loser == Color::White ? Result::Draw : Result::WhiteWins, Ending::Resignation});
}

TEST_CASE("locked pawns that nobody can get at are a dead position") {
    const auto [fen, dead] = GENERATE(table<std::string, bool>({
        {"k7/8/1p1p1p1p/1P1P1P1P/8/8/8/K7 b - -", true},
        {"4k3/8/8/pp1p1p1p/PP1P1P1P/8/8/4K3 w - -", false},  // a pawn can take
        {"2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -", true},
        {"2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/3BK3 w - -", false},  // that bishop can
        {"4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w - -", false},       // a king walks round
        {"4k3/8/8/1p1p1p1p/1P1P1P1P/8/1P6/4K3 w - -", false},   // a pawn can move
        {"4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/N3K3 w - -", false},
        {"4k3/K7/8/1p1p1p1p/1P1P1P1P/8/8/8 w - -", false},
    }));
    CAPTURE(fen);
    CHECK((Game(position_of(fen)).outcome() == Outcome{Result::Draw, Ending::DeadPosition}) ==
          dead);
}

TEST_CASE("mate and stalemate end a game, and undo reopens it") {
    Game game = game_after("f3 e5 g4 Qh4");
    CHECK(game.outcome() == Outcome{Result::BlackWins, Ending::Checkmate});
    CHECK(game.undo());
    CHECK_FALSE(game.is_over());
    CHECK(game_after("Qg6", "7k/8/8/8/8/8/8/KQ6 w").outcome() ==
          Outcome{Result::Draw, Ending::Stalemate});
    CHECK_FALSE(Game().undo());
    CHECK_FALSE(Game().play(Move(Square::E2, Square::E5)));
}

TEST_CASE("an illegal en passant capture does not make a position different") {
    Game game =
        game_after("d5 Nf3 Kh8 Ng1 Kg8 Nf3 Kh8 Ng1", "4r1k1/3p4/8/4P3/8/8/8/4K1N1 b - - 0 1");
    CHECK_FALSE(game.is_over());
    game.play(Move(Square::H8, Square::G8));
    CHECK(game.outcome() == Outcome{Result::Draw, Ending::Repetition});
    CHECK_FALSE(game.play(Move(Square::G1, Square::F3)));
}

TEST_CASE("a legal en passant capture or a castling right does") {
    CHECK(game_after("e4 a6 e5 d5 Nf3 Nc6 Ng1 Nb8").repetitions() == 1);
    CHECK(game_after("e4 e5 Ke2 Ke7 Ke1 Ke8").repetitions() == 1);
}

TEST_CASE("mate beats the fifty-move rule") {
    constexpr std::string_view kFen = "7k/8/6K1/8/8/8/8/R7 w - - 99 80";
    CHECK(game_after("Ra8#", kFen).outcome() == Outcome{Result::WhiteWins, Ending::Checkmate});
    CHECK(game_after("Ra7", kFen).outcome() == Outcome{Result::Draw, Ending::FiftyMoves});
}

TEST_CASE("a captured rook takes its castling right with it") {
    CHECK(to_fen(game_after("Bxh8", "r3k2r/8/8/8/8/8/1B6/4K3 w kq - 0 1").position()) ==
          "r3k2B/8/8/8/8/8/8/4K3 b q - 0 1");
}

TEST_CASE("a flag fall loses only to mating material") {
    CHECK(after_white_flag("7k/8/8/8/8/8/8/KQ6 w") == Result::Draw);
    CHECK(after_white_flag("6nk/8/8/8/8/8/P7/K7 w") == Result::BlackWins);
    CHECK(after_white_flag("6nk/8/8/8/8/8/8/KQ6 w") == Result::Draw);
    CHECK(after_white_flag("6bk/8/8/8/8/8/8/KR6 w") == Result::Draw);
}

TEST_CASE("insufficient material") {
    CHECK(is_dead("7k/8/8/8/8/8/8/K7 w"));
    CHECK(is_dead("7k/8/8/8/8/8/8/KN6 w"));
    CHECK(is_dead("6bk/8/8/8/8/8/8/KB6 w"));
    CHECK_FALSE(is_dead("5b1k/8/8/8/8/8/8/KB6 w"));
    CHECK_FALSE(is_dead("6nk/8/8/8/8/8/8/KN6 w"));
    CHECK_FALSE(is_dead("7k/8/8/8/8/8/8/KNN5 w"));
}

TEST_CASE("the first result stands") {
    Game resigned;
    resigned.resign(Color::White);
    resigned.agree_draw();
    CHECK(resigned.outcome() == Outcome{Result::BlackWins, Ending::Resignation});
    Game drawn;
    drawn.agree_draw();
    drawn.flag_fall(Color::Black);
    CHECK(drawn.outcome() == Outcome{Result::Draw, Ending::Agreement});
}

TEST_CASE("scores count pawns on a shared file as a half") {
    const Board exchanged = game_after("e4 d5 exd5").position().board();
    for (const Color color : kColors) {
        CHECK(score(Position().board(), color) == 38.0);
        CHECK(score(exchanged, color) == 37.0);
    }
    const Board board = position_of("1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2 w - -").board();
    CHECK(score(board, Color::Black) == 20.0);
    CHECK(score(board, Color::White) == 19.5);
}

TEST_CASE("a partial board is counted and sorted") {
    Board board;
    board.put(Square::D4, Piece::BlackRook);
    board.put(Square::D4, Piece::WhiteQueen);
    board.put(Square::A2, Piece::WhitePawn);
    board.put(Square::B1, Piece::WhiteKnight);
    CHECK(board.at(Square::D4) == Piece::WhiteQueen);
    CHECK(board.count(Color::Black, PieceType::Rook) == 0);
    std::vector<ScoredPiece> expected{{PieceType::Pawn, Square::A2, 1},
                                      {PieceType::Knight, Square::B1, 2.5},
                                      {PieceType::Queen, Square::D4, 9}};
    CHECK(pieces_by_value(board, Color::White, SortOrder::Ascending) == expected);
    std::ranges::reverse(expected);
    CHECK(pieces_by_value(board, Color::White, SortOrder::Descending) == expected);
}

TEST_CASE("a set-up says why it cannot be played") {
    using enum SetupError::Kind;
    CHECK(fault_of("8/8/8/8/8/8/8/K7 w") == SetupError{NoKing, Color::Black});
    CHECK(fault_of("7k/8/8/8/8/8/8/K1K5 w") == SetupError{SeveralKings, Color::White});
    CHECK(fault_of("7k/8/8/8/8/8/8/K1p5 w") == SetupError{PawnOnBackRank, Color::Black});
    CHECK(fault_of("7k/8/8/8/8/P7/PPPPPPPP/K7 w") == SetupError{TooManyPawns, Color::White});
    CHECK(fault_of("7k/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w") == SetupError{TooManyPieces, Color::White});
    CHECK(fault_of("7k/8/8/8/8/8/8/K6R w") == SetupError{WaitingSideInCheck, Color::Black});
}
