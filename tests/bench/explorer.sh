#!/bin/bash
# The opening explorer and the book, on the games that were set aside.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

if have "$data/chess/more-rated-games.txt" && have "$data/chess/opening-names.tsv"; then
    build bench_explorer
    build/bench_explorer "$data/chess/more-rated-games.txt" "$data/chess/opening-names.tsv"
fi
