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

python3 - "$work/long.json" <<'PYTHON'
import json, sys
games = [{"id": f"{n + 1:x}", "game": "calculator", "mode": "sum", "setup": {}, "moves": ["1," * 8_000_000],
          "outcome": "finished", "score": 0, "started": 0, "updated": n} for n in range(17)]
json.dump({"format": "madang", "version": 1, "settings": {}, "games": games}, open(sys.argv[1], "w"))
PYTHON
for words in "import $work/long.json" "export -"; do
    # shellcheck disable=SC2086 # Two words.
    /usr/bin/time -f "%e s, %M kB: ${words% *} of 17 sums of 16 MB" build/madang $words \
        --data-dir "$work/long" >/dev/null
done

build/bench_window launch 41 "build/madang --data-dir $work/"{empty,full} 2>/dev/null
build/bench_window store "$work/full"
