#!/bin/bash
# Launch time, memory, CPU at rest and frame times under Xvfb, each beside its peer.
set -euo pipefail
# Before the home folder changes, since the libraries are cached in it.
./run package >/dev/null
source tests/bench/xvfb.bash
mkdir "$work/tarball"
tar -xzf build/madang-*.tar.gz -C "$work/tarball" --strip-components=1
ln -s "$PWD/build" "$work/build"

(
    cd "$work"
    build/bench_window launch 41 "/usr/games/xboard -ncp" /usr/games/sgt-guess build/madang \
        tarball/madang "tarball/madang "{wordle,chess,baseball,mukjjippa,calculator} 2>/dev/null
)
echo
build/bench_window frames
