#!/bin/bash
# The calculator on its four hardest kinds of input, beside awk on the two that awk can sum.
set -euo pipefail
madang=${MADANG:-build/madang}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

short_numbers() {
    awk -v bytes="$1" 'BEGIN {
        srand(1)
        for (i = 1; size < bytes; i++) {
            item = int(rand() * 1000) (i % 20 ? "," : "\n")
            size += length(item)
            printf "%s", item
        }
    }'
}

repeat() { head -c "$2" /dev/zero | tr '\0' "$1"; }

# Prints the least CPU time of five runs, and the peak memory.
measure() {
    local label=$1 TIMEFORMAT='%3U %3S' milliseconds
    shift
    milliseconds=$(for _ in 1 2 3 4 5; do time "$@" >/dev/null; done 2>&1 |
        awk '{ print ($1 + $2) * 1000 }' | sort -n | sed -n 1p)
    /usr/bin/time -f %M -o "$work/memory" "$@" >"$work/sum"
    printf '%-48s %6d ms %5d MB   sum %.12s\n' "$label" "$milliseconds" \
        "$(($(cat "$work/memory") / 1024))" "$(cat "$work/sum")"
}

for megabytes in 1 10; do
    short_numbers "${megabytes}000000" >"$work/input"
    measure "$megabytes MB of short numbers" "$madang" calculator --file "$work/input"
    for peer in mawk gawk; do
        command -v "$peer" >/dev/null || continue
        # shellcheck disable=SC2016 # $i is awk's
        measure "  $peer" "$peer" -F, \
            '{ for (i = 1; i <= NF; i++) sum += $i } END { printf "%.0f\n", sum }' "$work/input"
    done
done

{ repeat 9 1000000; echo; short_numbers 9000000; } >"$work/input"
measure "a million digits, then 9 MB of short numbers" "$madang" calculator --file "$work/input"

{ printf //; repeat , 1000000; printf 'x\n1'; repeat , 9000000; echo x2; } >"$work/input"
measure "a 1 MB delimiter nearly matching all of 9 MB" "$madang" calculator --file "$work/input"
