#!/bin/bash
# The calculator on its four hardest kinds of input, beside awk on the two that awk can sum.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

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

add_up() {
    measure "$1" 5 "${@:2}" "$work/input"
    printf '    sum %.12s\n' "$(cat "$work/output")"
}

for megabytes in 1 10; do
    short_numbers "${megabytes}000000" >"$work/input"
    add_up "$megabytes MB of short numbers" "$madang" calculator --file
    for peer in mawk gawk; do
        command -v "$peer" >/dev/null || continue
        # shellcheck disable=SC2016 # $i is awk's
        add_up "  $peer" "$peer" -F, \
            '{ for (i = 1; i <= NF; i++) sum += $i } END { printf "%.0f\n", sum }'
    done
done

{ repeat 9 1000000; echo; short_numbers 9000000; } >"$work/input"
add_up "a million digits, then 9 MB of short numbers" "$madang" calculator --file

{ printf //; repeat , 1000000; printf 'x\n1'; repeat , 9000000; echo x2; } >"$work/input"
add_up "a 1 MB delimiter nearly matching all of 9 MB" "$madang" calculator --file
