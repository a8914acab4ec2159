// Whatever is typed, the result is a legal move or an error that can be worded.
#include <cstdlib>

#include "games/chess/rules/movegen.hpp"
#include "games/chess/text/wording.hpp"

using namespace madang::chess;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Castling, en passant, promotions, a pin and twin pieces are all on this board.
    static const Position position =
        parse_fen("rn2k2r/1P4P1/8/2pP4/1b6/2N3N1/1Q3Q2/R3K2R w KQkq c6").value();
    const auto move = parse_move(position, std::string(data, data + size));
    if (move ? !is_legal(position, *move)
             : describe(move.error(), madang::Language::Korean).empty()) {
        std::abort();
    }
    return 0;
}
