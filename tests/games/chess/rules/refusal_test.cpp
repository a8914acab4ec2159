#include "games/chess/rules/refusal.hpp"

#include "tests/games/chess/rules/positions.hpp"
#include "tests/support/catch.hpp"

using namespace madang::chess;
using enum Square;
using Kind = Refusal::Kind;

namespace {

Kind reason(const Position& position, Square from, Square to) {
    const auto move = find_move(position, from, to);
    REQUIRE_FALSE(move);
    return move.error().kind;
}

}  // namespace

TEST_CASE("a refused move names the rule that it breaks") {
    const Position start;
    CHECK(reason(start, E2, None) == Kind::OffBoard);
    CHECK(reason(start, E4, E5) == Kind::NoPiece);
    CHECK(reason(start, E2, E2) == Kind::SameSquare);
    CHECK(reason(start, E7, E5) == Kind::OpponentsPiece);
    CHECK(reason(start, A1, A2) == Kind::OwnPieceOnTarget);
    CHECK(reason(start, G1, G3) == Kind::WrongShape);
    CHECK(reason(start, E2, E5) == Kind::WrongShape);
    CHECK(reason(start, E2, D3) == Kind::PawnDiagonal);
    CHECK(reason(start, A1, A4) == Kind::Blocked);
    CHECK(reason(game_after("e3 a6").position(), E3, E5) == Kind::PawnDoubleStep);
    CHECK(reason(game_after("Nf3 a6").position(), F2, F4) == Kind::Blocked);
    CHECK(reason(game_after("e4 e5").position(), E4, E5) == Kind::Blocked);
    CHECK(reason(game_after("e4 e5 Qh5").position(), F7, F6) == Kind::KingInCheck);
    CHECK(reason(game_after("d5", "4r1k1/3p4/8/4P3/8/8/8/4K1N1 b").position(), E5, D6) ==
          Kind::KingInCheck);
}

TEST_CASE("refused castling says why") {
    CHECK(reason(Position(), E1, G1) == Kind::Blocked);
    CHECK(reason(position_of("4k3/8/8/8/8/8/8/4K2R w -"), E1, G1) == Kind::NoCastlingRight);
    CHECK(reason(position_of("k3r3/8/8/8/8/8/8/4K2R w K"), E1, G1) == Kind::CastlingOutOfCheck);
    CHECK(reason(position_of("k4r2/8/8/8/8/8/8/4K2R w K"), E1, H1) == Kind::CastlingThroughCheck);
}

TEST_CASE("a king castles by two steps or onto its rook") {
    const Position position = position_of(kKiwipete);
    CHECK(find_move(position, E1, C1).value() == Move(E1, A1, MoveKind::Castling));
    CHECK(find_move(position, E1, A1).value() == Move(E1, A1, MoveKind::Castling));
    CHECK(legal_targets(position, E1) ==
          (bit(A1) | bit(C1) | bit(D1) | bit(F1) | bit(G1) | bit(H1)));
    // One step in Chess960 is just a king move.
    CHECK(find_move(position_of("k7/8/8/8/8/8/8/5K1R w H"), F1, G1).value() == Move(F1, G1));
}

TEST_CASE("a promotion is not a move until its piece is chosen") {
    const Position position = position_of("1r5k/P7/8/8/8/8/8/7K w");
    CHECK(reason(position, A7, B8) == Kind::NeedsPromotion);
    CHECK(find_move(position, A7, B8, PieceType::Knight).value() ==
          Move::promoting(A7, B8, PieceType::Knight));
    CHECK(find_move(position, A7, B8, PieceType::King).error().kind == Kind::NeedsPromotion);
    CHECK(find_move(position, H1, H2, PieceType::Queen).error().kind == Kind::CannotPromote);
}
