#!/bin/bash
# A sample of the bundled puzzles under Stockfish, and the reading of a file as long as lichess's.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

"$madang" chess puzzles | python3 tests/bench/chess_puzzles.py report
have "$data/chess/puzzles.csv" || exit 0
awk 'NR == 1 { print; next } { rows[count++] = $0 } END { for (i = 0; i < 5000000; i++) print rows[i % count] }' \
    "$data/chess/puzzles.csv" >"$work/puzzles.csv"
for file in "$data/chess/puzzles.csv" "$work/puzzles.csv"; do
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy measure "Opening $(wc -l <"$file") rows" 1 \
        "$madang" chess "$file" --data-dir "$work/data" --screenshot "$work/picture.png"
done
