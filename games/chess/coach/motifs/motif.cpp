#include "games/chess/coach/motifs/motif.hpp"

#include <algorithm>

namespace madang::chess {
namespace {

constexpr auto kMotifKeys = std::to_array<std::string_view>({"mate",
                                                             "backRankMate",
                                                             "smotheredMate",
                                                             "arabianMate",
                                                             "anastasiaMate",
                                                             "bodenMate",
                                                             "hangingPiece",
                                                             "doubleCheck",
                                                             "discoveredAttack",
                                                             "fork",
                                                             "skewer",
                                                             "trappedPiece",
                                                             "pin",
                                                             "capturingDefender",
                                                             "deflection",
                                                             "promotion",
                                                             "material",
                                                             "ignoredThreat",
                                                             "stalemate",
                                                             "repetition",
                                                             "perpetualCheck",
                                                             "mateThreat",
                                                             "unsoundSacrifice",
                                                             "intermezzo",
                                                             "passedPawn",
                                                             "kingShelter",
                                                             "kingAttack",
                                                             "castling",
                                                             "trade",
                                                             "pawnBreak",
                                                             "pawnStructure",
                                                             "invasion",
                                                             "outpost",
                                                             "tempo",
                                                             "kingActivity",
                                                             "openFile",
                                                             "development",
                                                             "centre",
                                                             "defensiveMove",
                                                             "pieceActivity"});
static_assert(kMotifKeys.size() == kMotifCount);

}  // namespace

std::string_view motif_key(Motif motif) {
    return kMotifKeys[index_of(motif)];
}

std::optional<Motif> parse_motif(std::string_view key) {
    const auto found = std::ranges::find(kMotifKeys, key);
    if (found == kMotifKeys.end()) return std::nullopt;
    return static_cast<Motif>(found - kMotifKeys.begin());
}

}  // namespace madang::chess
