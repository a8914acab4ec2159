#!/bin/bash
# Launch time, memory, CPU at rest and frame times under Xvfb, each beside its peer.
set -euo pipefail
source tests/bench/xvfb.bash

build/bench_window launch 21 "/usr/games/xboard -ncp" /usr/games/sgt-guess build/madang \
    "build/madang "{wordle,chess,baseball,mukjjippa,calculator} 2>/dev/null
echo
build/bench_window frames
