#!/bin/bash
# Launch time, memory, CPU at rest and frame times under Xvfb, each beside its peer.
set -euo pipefail
ninja -C build bench_window >/dev/null
work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1600x1000x24 -noreset 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY HOME=$work XDG_DATA_HOME=$work NO_AT_BRIDGE=1

build/bench_window launch 21 "/usr/games/xboard -ncp" /usr/games/sgt-guess build/madang \
    "build/madang "{wordle,chess,baseball,mukjjippa,calculator} 2>/dev/null
echo
build/bench_window frames
