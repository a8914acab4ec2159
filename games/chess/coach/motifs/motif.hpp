// The ideas that a line of moves can show, and one of them as it was seen.
#pragma once

#include <optional>
#include <string_view>

#include "games/chess/rules/board.hpp"

namespace madang::chess {

// Tactics and plans each come in the order in which a coach would mention them.
enum class Motif : std::uint8_t {
    Mate,
    BackRankMate,
    SmotheredMate,
    ArabianMate,
    AnastasiaMate,
    BodenMate,

    HangingPiece,
    DoubleCheck,
    DiscoveredAttack,
    Fork,
    Skewer,
    TrappedPiece,
    Pin,
    CapturingDefender,
    Deflection,
    Promotion,
    Material,  // Won by a plain series of captures.
    IgnoredThreat,

    Stalemate,
    Repetition,
    PerpetualCheck,

    MateThreat,
    UnsoundSacrifice,
    Intermezzo,
    PassedPawn,
    KingShelter,
    KingAttack,
    Castling,
    Trade,
    PawnBreak,
    PawnStructure,
    Invasion,
    Outpost,
    Tempo,
    KingActivity,
    OpenFile,
    Development,
    Centre,
    Defence,
    Activity,
};
inline constexpr std::size_t kMotifCount = index_of(Motif::Activity) + 1;

// lichess's name for it, where there is one: "discoveredAttack". These are stored.
std::string_view motif_key(Motif motif);
std::optional<Motif> parse_motif(std::string_view key);

// A piece where it stands.
struct Man {
    Piece piece = Piece::None;
    Square square = Square::None;

    static Man at(const Board& board, Square square) {
        return square == Square::None ? Man{} : Man{board.at(square), square};
    }
    [[nodiscard]] PieceType type() const { return type_of(piece); }
    explicit operator bool() const { return piece != Piece::None; }
    bool operator==(const Man&) const = default;
};

// Which of a motif's forms it is, where they take different words.
enum class Nuance : std::uint8_t {
    None,
    Takes,       // A capture of which no more is claimed.
    Sacrifices,  // For checks.
    Castles,     // With check.
    PawnEnding,  // What a trade leaves.
    Behind,      // A trade by the side with less.
    Releases,    // The tension between two pawns.
    WrongPiece,  // To take with.
    EarlyQueen,
    Opposition,
    Evades,  // A check.
    Flees,
    Heads,  // For the target's square.
    Presses,
    Frees,
    Space,
};

struct Sighting {
    Motif motif = Motif::Material;
    std::size_t ply = 0;  // The move that makes it. The men stand as they do just after that.
    Man actor{};
    Man target{};
    Man other{};  // A second target, the piece behind the first, or the defender.
    // The move that takes what it has won, if the line goes that far.
    std::optional<std::size_t> payoff{};
    // As puzzle collections define it. A coach also speaks of a fork of pawns, or a pin on a queen.
    bool textbook = true;
    Nuance nuance = Nuance::None;
};

}  // namespace madang::chess
