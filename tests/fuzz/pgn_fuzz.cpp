// Any game that loads is written to PGN that loads again, with the same moves and result.
#include <cstdlib>

#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/text/wording.hpp"

using namespace madang::chess;

namespace {

bool survives_writing(const GameTree& game) {
    const PgnGame again = parse_pgn(to_pgn(game));
    return again && again->result() == game.result() && again->id_limit() == game.id_limit() &&
           again->diagram().has_value() == game.diagram().has_value() &&
           to_fen(setup_at(*again, again->line_end(kRootNode))) ==
               to_fen(setup_at(game, game.line_end(kRootNode))) &&
           again->node(again->line_end(kRootNode)).position ==
               game.node(game.line_end(kRootNode)).position;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    PgnReader reader(madang::TextStream::over(text));
    while (const auto game = reader.next()) {
        if (*game ? !survives_writing(**game)
                  : describe(game->error(), madang::Language::English).empty()) {
            std::abort();
        }
        for (const PgnWarning& warning : reader.warnings()) {
            if (describe(warning, madang::Language::Korean).empty()) std::abort();
        }
    }
    return 0;
}
