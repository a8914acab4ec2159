#!/bin/bash
# The coach against lichess's evaluations, puzzles and opening names, on the halves that it was not
# fitted to. MADANG_BASELINE names an older build, which is measured beside ours.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

coach() { python3 tests/bench/chess_coach.py "$madang" "$@"; }

if have "$data/chess/puzzles.csv"; then coach tactics "$data/chess/puzzles.csv"; fi
if have "$data/chess/opening-names.tsv"; then coach openings "$data/chess/opening-names.tsv"; fi
if have "$data/chess/more-puzzles.csv"; then
    coach reasons "$data/chess/more-puzzles.csv" --count 100 --baseline "${MADANG_BASELINE-}"
fi
have "$data/chess/evaluated-games.pgn" || exit 0
coach review "$data/chess/evaluated-games.pgn" --count 100 --baseline "${MADANG_BASELINE-}"
build bench_chess_first_moment
build/bench_chess_first_moment "$data/chess/evaluated-games.pgn"
