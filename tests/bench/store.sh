#!/bin/bash
# What 50,000 stored games cost, beside an empty store.
set -euo pipefail
source tests/bench/xvfb.bash

mkdir "$work/sample"
cp tests/engine/store/fixtures/version1.db "$work/sample/madang.db"
build/madang export - --data-dir "$work/sample" | python3 tests/bench/many_games.py >"$work/many.json"
timed() { /usr/bin/time -f "%e s, %M kB: $1" build/madang "$@" --data-dir "$work/full" >/dev/null; }
timed import "$work/many.json"
timed export -
timed stats
build/madang stats --data-dir "$work/empty" >/dev/null
du -h "$work/full/madang.db"

build/bench_window launch 41 "build/madang --data-dir $work/"{empty,full} 2>/dev/null
build/bench_window store "$work/full"
