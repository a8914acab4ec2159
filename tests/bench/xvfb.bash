# shellcheck shell=bash
# Sourced by the window benchmarks: a display and a home folder, $work, that end with the script.
ninja -C build bench_window >/dev/null
work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1600x1000x24 -noreset 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY HOME=$work XDG_DATA_HOME=$work NO_AT_BRIDGE=1
