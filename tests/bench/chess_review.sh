#!/bin/sh
# The built-in review beside Stockfish at depth 16. MADANG_DATA is the folder of reference data.
set -eu
cd "$(dirname "$0")/../.."
games=${MADANG_DATA:-../shared/data}/chess/pgn
if [ ! -d "$games" ] || [ ! -x /usr/games/stockfish ] || [ ! -x /usr/games/pgn-extract ]; then
    echo "skipped: needs $games, stockfish and pgn-extract"
    exit 0
fi
python3 tests/bench/chess_review.py "${MADANG:-build/madang}" "$games" build/stockfish_depth16.json
