#!/bin/bash
# The built-in engine against Glaurung and Ethereal, at 2 s + 0.02 s, from the
# openings in $MADANG_DATA. About 5 s a game; GAMES sets how many each opponent gets.
# MADANG_BASELINE names an older build, which gets 400 games at half that time.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
build chess_match_runner

have "$data/chess/openings.epd" || exit 0
for rival in 'glaurung Threads=1 Ponder=false' 'ethereal-chess MoveOverhead=0'; do
    printf '%s: ' "$rival"
    build/chess_match_runner "$data/chess/openings.epd" "${GAMES:-40}" 2000 20 \
        "$madang chess uci" "$rival"
done
if [ -n "${MADANG_BASELINE-}" ]; then
    printf '%s: ' "$MADANG_BASELINE"
    build/chess_match_runner "$data/chess/openings.epd" 400 1000 10 \
        "$madang chess uci" "$MADANG_BASELINE chess uci"
fi
