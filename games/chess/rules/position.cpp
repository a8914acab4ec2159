#include "games/chess/rules/position.hpp"

#include <functional>
#include "engine/core/random.hpp"

namespace madang::chess {
namespace {

struct ZobristKeys {
    ByPiece<BySquare<Key>> piece;
    BySquare<Key> castling_rook;
    BySquare<Key> en_passant;
    Key black_to_move;
};

constexpr ZobristKeys make_keys() {
    auto next = [random = Random(0)]() mutable { return random.next(); };
    ZobristKeys keys{};
    for (auto& squares : keys.piece.values) std::ranges::generate(squares.values, std::ref(next));
    std::ranges::generate(keys.castling_rook.values, std::ref(next));
    std::ranges::generate(keys.en_passant.values, std::ref(next));
    keys.black_to_move = next();
    return keys;
}

constexpr ZobristKeys kKeys = make_keys();

// Whether the waiting side's last move can have been a double step over `target`.
bool follows_double_step(const Setup& setup, Square target) {
    if (target == Square::None || relative_rank(setup.turn, rank_of(target)) != 5) return false;
    const int step = pawn_step(setup.turn);
    return setup.board.at(target - step) == make_piece(opposite(setup.turn), PieceType::Pawn) &&
           setup.board.at(target) == Piece::None && setup.board.at(target + step) == Piece::None;
}

}  // namespace

Position::Position() : Position(standard_setup()) {}

Position::Position(const Setup& valid_setup)
    : castling_rooks_(possible_castling_rooks(valid_setup)),
      halfmove_clock_(valid_setup.halfmove_clock),
      move_number_(valid_setup.move_number),
      turn_(valid_setup.turn),
      variant_(valid_setup.variant) {
    const Board& board = valid_setup.board;
    for (const Square square : Squares(board.occupied())) add(square, board.at(square));
    for (const Square rook : Squares(castling_rooks_)) key_ ^= kKeys.castling_rook[rook];
    if (turn_ == Color::Black) key_ ^= kKeys.black_to_move;
    if (follows_double_step(valid_setup, valid_setup.en_passant)) {
        offer_en_passant(valid_setup.en_passant);
    }
    find_checks_and_pins();
}

tl::expected<Position, SetupError> Position::from(const Setup& setup) {
    if (const auto fault = find_fault(setup)) return tl::unexpected(*fault);
    return Position(setup);
}

Position Position::chess960(int number) {
    return Position(chess960_setup(number));
}

Setup Position::setup() const {
    return {board_, turn_, castling_rooks_, en_passant_, halfmove_clock_, move_number_, variant_};
}

Bitboard Position::en_passant_capturers(Square target) const {
    const Color them = opposite(turn_);
    const Bitboard victim = bit(target - pawn_step(turn_));
    const Bitboard beside = pawn_attacks(them, target) & board_.pieces(turn_, PieceType::Pawn);
    Bitboard capturers = 0;
    // Two pawns leave one rank at once, which the pin mask cannot express: try each capture.
    for (const Square from : Squares(beside)) {
        const Bitboard blockers = board_.occupied() ^ bit(from) ^ victim ^ bit(target);
        const Bitboard attackers = board_.attackers(board_.king(turn_), blockers);
        if ((attackers & board_.pieces(them) & ~victim) == 0) capturers |= bit(from);
    }
    return capturers;
}

inline void Position::add(Square square, Piece piece) {
    board_.add(square, piece);
    key_ ^= kKeys.piece[piece][square];
    pawn_key_ ^= type_of(piece) == PieceType::Pawn ? kKeys.piece[piece][square] : 0;
}

inline void Position::remove(Square square) {
    const Piece piece = at(square);
    board_.remove(square);
    key_ ^= kKeys.piece[piece][square];
    pawn_key_ ^= type_of(piece) == PieceType::Pawn ? kKeys.piece[piece][square] : 0;
}

void Position::castle(Move move) {
    remove(move.from());
    remove(move.to());
    add(move.destination(), make_piece(turn_, PieceType::King));
    add(move.rook_destination(), make_piece(turn_, PieceType::Rook));
}

inline void Position::move_piece(Move move) {
    const bool promotes = move.kind() == MoveKind::Promotion;
    const Piece arriving = promotes ? make_piece(turn_, move.promotion()) : at(move.from());
    const bool in_passing = move.kind() == MoveKind::EnPassant;
    const Square victim = in_passing ? move.to() - pawn_step(turn_) : move.to();
    if (at(victim) != Piece::None) {
        remove(victim);
        halfmove_clock_ = 0;
    }
    remove(move.from());
    add(move.to(), arriving);
}

inline void Position::drop_castling_rights(Bitboard rooks) {
    for (const Square rook : Squares(castling_rooks_ & rooks)) key_ ^= kKeys.castling_rook[rook];
    castling_rooks_ &= ~rooks;
}

inline void Position::offer_en_passant(Square target) {
    if (en_passant_capturers(target) == 0) return;
    en_passant_ = target;
    key_ ^= kKeys.en_passant[target];
}

inline void Position::end_turn() {
    if (en_passant_ != Square::None) key_ ^= kKeys.en_passant[en_passant_];
    en_passant_ = Square::None;
    if (turn_ == Color::Black) ++move_number_;
    turn_ = opposite(turn_);
    key_ ^= kKeys.black_to_move;
    find_checks_and_pins();
}

inline void Position::find_checks_and_pins() {
    const Square king = board_.king(turn_);
    const Bitboard enemies = board_.pieces(opposite(turn_));
    const Bitboard leapers = (knight_attacks(king) & board_.pieces(PieceType::Knight)) |
                             (pawn_attacks(turn_, king) & board_.pieces(PieceType::Pawn));
    const Bitboard sliders = (bishop_rays(king) & board_.diagonal_sliders()) |
                             (rook_rays(king) & board_.straight_sliders());
    checkers_ = leapers & enemies;
    pinned_ = 0;
    for (const Square slider : Squares(sliders & enemies)) {
        const Bitboard shields = between(king, slider) & board_.occupied();
        if (shields == 0) checkers_ |= bit(slider);
        if (!more_than_one(shields)) pinned_ |= shields & ~enemies;
    }
}

void Position::play(Move move) {
    assert(at(move.from()) != Piece::None && color_of(at(move.from())) == turn_);
    const PieceType mover = type_of(at(move.from()));
    halfmove_clock_ = mover == PieceType::Pawn ? 0 : halfmove_clock_ + 1;
    if (move.kind() == MoveKind::Castling) {
        castle(move);
    } else {
        move_piece(move);
    }
    const Bitboard home = mover == PieceType::King ? back_rank(turn_) : 0;
    drop_castling_rights(home | bit(move.from()) | bit(move.to()));

    const Square passed = move.from() + pawn_step(turn_);
    const bool double_step = mover == PieceType::Pawn && move.to() == passed + pawn_step(turn_);
    end_turn();
    if (double_step) offer_en_passant(passed);
}

void Position::pass() {
    assert(!in_check());
    ++halfmove_clock_;
    end_turn();
}

}  // namespace madang::chess
