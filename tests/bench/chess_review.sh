#!/bin/bash
# The built-in review beside Stockfish at depth 16, on the games in $MADANG_DATA/chess/pgn.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

have "$data/chess/pgn" || exit 0
if [ ! -x /usr/games/stockfish ] || [ ! -x /usr/games/pgn-extract ]; then
    echo "skipped: needs stockfish and pgn-extract"
    exit 0
fi
python3 tests/bench/chess_review.py "$madang" "$data/chess/pgn" build/stockfish_depth16.json
