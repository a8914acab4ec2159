#!/bin/bash
# The CPU time of a first build and of a first test run, without ccache, and of one edit.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"
export CCACHE_DISABLE=1

timed() {
    /usr/bin/time -f '%e %U %S' -o time "${@:2}" >log 2>&1 || { cat log && exit 1; }
    awk -v name="$1" '{ printf "%-44s %6.0f s of CPU, %4.0f s elapsed\n", name, $2 + $3, $1 }' time
}

timed './run build' ./run build
timed './run test, after that' ./run test
for file in games/wordle/rules/game.cpp games/chess/scene/play/play_screen.cpp; do
    touch "$file"
    timed "$file" ./run build
done
