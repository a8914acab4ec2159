#!/bin/bash
# How soon the Insights tab shows, over few reviewed games and over many.
set -euo pipefail
games=$(realpath -m "${MADANG_DATA:-../shared/data}/chess/evaluated-games.pgn")
[ -e "$games" ] || { echo "No $games, so this is skipped. Set MADANG_DATA." && exit 0; }
source tests/bench/xvfb.bash

for count in 50 5000; do build/bench_window insights "$games" "$count"; done
