#!/bin/sh
# Number baseball's solver beside the known optima, and beside guessing the lowest possible code.
set -eu
cd "$(dirname "$0")/../.."
cmake --build build --target madang baseball_coach_tests >/dev/null

solve() {
    label=$1
    shift
    start=$(date +%s%N)
    result=$(build/madang baseball solve --lang en "$@" | paste -s -d ' ')
    echo "$label: $result, in $((($(date +%s%N) - start) / 1000000)) ms"
}

solve "3 digits from 1 (optimum 4.6369)"
solve "3 digits from 0" --zero
solve "4 digits from 1" --digits 4
solve "4 digits from 0 (optimum 5.213)" --digits 4 --zero
build/baseball_coach_tests '[.bench]' | grep digits
