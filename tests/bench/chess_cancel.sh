#!/bin/bash
# How soon undo, a new game and leaving end the computer's search in the real window: the time from
# launching xdotool with the key until the searching thread is asleep. The baseline is xdotool alone.
set -eu
source tests/bench/xvfb.bash

readonly rounds=${ROUNDS:-5}
readonly out_of_book='r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9'

microseconds() { echo "${EPOCHREALTIME//[.,]/}"; }
# Whether a thread of the process or of its engine, other than the window's own, is running.
thinking() {
    local task
    for task in /proc/"$1"/task/* $(pgrep -P "$1" | sed 's|.*|/proc/&/task/*|'); do
        [ "$task" != "/proc/$1/task/$1" ] && [[ $(<"$task/stat") == *') R '* ]] && return
    done 2>/dev/null
}

# time_one ACTION KEY OPTION...
time_one() {
    local action=$1 key=$2 game start
    SDL_AUDIODRIVER=dummy "${MADANG:-build/madang}" chess --fen "$out_of_book" --level 10 \
        --clock 180+0 "${@:3}" &
    game=$!
    xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name Madang)"
    xdotool key h 3 Return
    if [ "$action" = "new game" ]; then xdotool key ctrl+n; fi
    sleep 0.7
    if thinking "$game"; then
        start=$(microseconds)
        xdotool key --delay 0 "$key"
        while [ "$action" != baseline ] && thinking "$game"; do sleep 0.001; done
        echo $(($(microseconds) - start))
    fi
    kill "$game"
    wait "$game" || true
}

# report ENGINE ACTION KEY OPTION...
report() {
    for _ in $(seq "$rounds"); do time_one "${@:2}"; done | sort -n | awk -v name="$1, $2" '
        { ms[NR] = $1 / 1000 }
        END { if (NR == 0) { print name ": no search was seen"; exit 1 }
              printf "%-22s median %5.1f ms, worst %5.1f ms of %d\n", name, ms[int((NR + 1) / 2)], ms[NR], NR }'
}

# report_all ENGINE OPTION...
report_all() {
    report "$1" undo ctrl+z "${@:2}"
    report "$1" "new game" Return "${@:2}"
    report "$1" leaving Escape "${@:2}"
}

report xdotool baseline Shift_L
report_all built-in
if [ -x /usr/games/stockfish ]; then report_all Stockfish --engine /usr/games/stockfish; fi
