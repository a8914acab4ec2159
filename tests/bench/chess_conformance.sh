#!/bin/bash
# Checks the rules against outside references. $MADANG_DATA/chess holds perft-*.epd (a FEN,
# then ";D5 COUNT") and pgn/*.pgn, whose final positions are compared with pgn-extract's.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
have "$data/chess" || exit 0
status=0

check_perft() {
    local file=$1 matched=0 total=0 line options=()
    [[ $file == *960* ]] && options=(--chess960)
    while read -r line || [ -n "$line" ]; do
        [[ $line =~ .*\;\ *D([1-5])\ ([0-9]+) ]] || continue
        total=$((total + 1))
        if [ "$("$madang" chess perft "${BASH_REMATCH[1]}" --fen "${line%%;*}" "${options[@]}" |
            tail -n 1)" = "Nodes: ${BASH_REMATCH[2]}" ]; then
            matched=$((matched + 1))
        else
            echo "differs: $line"
            status=1
        fi
    done <"$file"
    echo "${file##*/}: $matched of $total match"
}

# The board, the side to move and the number of castling rights, which Chess960 spells two ways.
essentials() {
    awk '{ print $1, $2, ($3 == "-" ? 0 : length($3)) }'
}

peer_positions() {
    pgn-extract --quiet --allownullmoves -C -V -Wepd "$@" 2>/dev/null |
        awk 'NF { last = $0; next } last { print last; last = "" }' | essentials
}

check_pgn() {
    local file=$1 ours original=differs rewritten=differs
    if ! ours=$("$madang" chess pgn "$file" --final-fen 2>/dev/null | essentials); then
        echo "${file##*/}: $("$madang" chess pgn "$file" 2>&1 >/dev/null | head -n 1)"
        return
    fi
    [ "$ours" = "$(peer_positions "$file")" ] && original=agrees
    [ "$ours" = "$("$madang" chess pgn "$file" 2>/dev/null | peer_positions)" ] && rewritten=agrees
    echo "${file##*/}: $(wc -l <<<"$ours") games; pgn-extract $original on it, $rewritten on ours"
    [ "$original $rewritten" = "agrees agrees" ] || status=1
}

for file in "$data"/chess/pgn/*.pgn; do check_pgn "$file"; done
for file in "$data"/chess/perft-*.epd; do check_perft "$file"; done
exit "$status"
