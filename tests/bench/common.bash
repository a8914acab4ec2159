# shellcheck shell=bash disable=SC2034 # The variables are for the scripts that source this.
# What the benchmarks share. MADANG names another build of the program, and MADANG_DATA the folder
# of public reference files, which are not part of the project.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
PATH=$PATH:/usr/games
madang=${MADANG:-build/madang}
data=${MADANG_DATA:-../shared/data}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build() { cmake --build build --target "$@" >/dev/null; }

# Whether a reference file or folder is there; if not, says so.
have() {
    [ -e "$1" ] || { echo "No $1, so what needs it is skipped. Set MADANG_DATA." && false; }
}

# measure LABEL RUNS COMMAND...
# Prints the least CPU time of the runs, and the peak memory. The command reads $work/input and
# writes $work/output.
measure() {
    local label=$1 runs=$2 TIMEFORMAT='%3U %3S' milliseconds
    shift 2
    touch "$work/input"
    : >"$work/output"
    if ! command -v "$1" >/dev/null; then
        echo "$label: not installed"
        return
    fi
    milliseconds=$(for _ in $(seq "$runs"); do
        time /usr/bin/time -f %M -o "$work/memory" "$@" <"$work/input" >"$work/output" 2>/dev/null
    done 2>&1 | awk '{ printf "%.0f\n", ($1 + $2) * 1000 }' | sort -n | sed -n 1p)
    printf '%-48s %6d ms %5d MB\n' "$label" "$milliseconds" "$(($(cat "$work/memory") / 1024))"
}
