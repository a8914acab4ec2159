// Any FEN that loads is written to one that loads the same, and its moves can be played.
#include <cstdlib>

#include "games/chess/notation/fen.hpp"
#include "games/chess/rules/movegen.hpp"

using namespace madang::chess;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    const auto position = parse_fen(text, size % 2 == 0 ? Variant::Standard : Variant::Chess960);
    if (!position) return 0;
    if (parse_fen(to_fen(*position), position->variant()).value() != *position) std::abort();
    for (const Move move : legal_moves(*position)) {
        if (!is_legal(*position, move) || find_fault(position->after(move).setup())) std::abort();
    }
    return 0;
}
