#!/bin/bash
# tarball.sh BUILD LIBRARIES plays the tarball as on a system that has next to nothing.
set -euo pipefail
build=$(realpath "$1")
libraries=$2
oldest_glibc=2.34

work=$(mktemp -d)
bare=$work/root
server='' game=''
trap 'kill $game $server 2>/dev/null || true; wait; rm -rf "$work"' EXIT
# shellcheck source=tests/package/bare_root.bash
source "$(dirname "$0")/bare_root.bash"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect TEXT COMMAND...: the command succeeds, and TEXT is in what it prints.
expect() {
    local output
    output=$("${@:2}") || fail "${*:2} ended with status $?: $output"
    [[ $output == *"$1"* ]] || fail "${*:2} did not print '$1', but: $output"
}

eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || fail "never came true: $*"
        sleep 0.05
    done
}

madang() (exec_in_bare_root "$folder/madang" "$@" --lang en)

unpack() {
    folder=/home/player/내\ 게임
    mkdir -p "$bare$folder"
    tar -xzf "$build"/madang-*.tar.gz -C "$bare$folder" --strip-components=1
    chmod a+rx "$bare" "$bare/home" "$bare$folder"
    chmod a+rwx "$bare/home/player"
}

asks_only_for_glibc() {
    local program=$bare$folder/madang others newest
    others=$(objdump -p "$program" | awk '$1 == "NEEDED" && $2 !~ /^(lib[cm]\.so|ld-linux)/')
    [ -z "$others" ] || fail "it also has $others"
    newest=$(objdump -p "$program" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    [ "$newest" = "GLIBC_$oldest_glibc" ] || fail "it needs $newest, not $oldest_glibc"
    expect "glibc $oldest_glibc" cat "$bare$folder/README.txt"
}

credits_its_libraries() {
    local archive name
    for archive in "$libraries"/lib/lib*.a libstdc++ libgcc; do
        name=$(basename "$archive" .a)
        name=${name#lib}
        grep -qiF "${name%3}" "$bare$folder/share/doc/madang/copyright" || fail "no notice of $name"
    done
}

# Both packages are made from one build, and each has a program of its own.
leaves_the_deb_to_the_system_libraries() {
    expect libsdl2-2.0-0 dpkg-deb --field "$build"/madang_*.deb Depends
    dpkg-deb --extract "$build"/madang_*.deb "$work/deb"
    expect libSDL2-2.0.so objdump -p "$work/deb/usr/bin/madang"
    expect 'Result : 6' "$work/deb/usr/bin/madang" calculator --console --lang en \
        --data-dir "$work/data" <<<1,2:3
    [ ! -e "$work/deb/usr/README.txt" ] || fail "the .deb has the tarball's README"
}

plays_on_the_console() {
    echo spill >"$bare/home/player/words.txt"
    expect 🟩🟩🟩🟩🟩 madang wordle --console --words /home/player/words.txt <<<spill
    expect 'Black wins' madang chess --console --two-players <<<$'f3\ne5\ng4\nQh4'
    expect '3 strikes' madang baseball --console --secret 135 <<<$'135\n2'
    expect 'You won the throw' madang mukjjippa --console --computer R --matches 1 <<<3
    expect 'Result : 6' madang calculator --console <<<1,2:3
    expect 'Total' madang wordle solve --first crane
}

reads_cp949() {
    printf '[White "똠방각하"]\n\n1. e4 *\n' | iconv -t cp949 >"$bare/home/player/old.pgn"
    expect '[White "똠방각하"]' madang chess pgn /home/player/old.pgn --encoding cp949
}

start_display() {
    Xvfb -displayfd 3 -noreset -screen 0 1120x760x24 3>"$work/display" 2>/dev/null &
    server=$!
    eventually test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
}

says_that_it_has_no_xlib() {
    local output status=0
    output=$(exec_in_bare_root DISPLAY="$DISPLAY" "$folder/madang" --lang en 2>&1) || status=$?
    [[ $status == 1 && $output == *'Cannot open a window'* ]] || fail "status $status: $output"
}

# type_move MOVE [OPTIONS...]: in a new window, whose process is `game`.
type_move() {
    exec_in_bare_root DISPLAY="$DISPLAY" SDL_AUDIODRIVER=disk \
        SDL_DISKAUDIOFILE=/home/player/sound.raw "$folder/madang" chess "${@:2}" 2>"$work/errors" &
    game=$!
    timeout 60 xdotool search --sync --onlyvisible --name Madang windowfocus --sync ||
        fail "no window: $(<"$work/errors")"
    xdotool type "$1"
    xdotool key Return
}

has_saved() { [[ $(madang export -) == *"\"moves\":[$1]"* ]]; }
has_made_a_sound() { LC_ALL=C grep -qsaP '[^\x00]' "$bare/home/player/sound.raw"; }
has_no_window() { ! xdotool search --name Madang >/dev/null 2>&1; }

plays_and_resumes_in_a_window() {
    type_move e4 --two-players
    eventually has_saved '"e2e4"'
    eventually has_made_a_sound
    kill -KILL "$game"
    wait "$game" 2>/dev/null || true
    eventually has_no_window
    type_move e5
    eventually has_saved '"e2e4","e7e5"'
    xdotool key ctrl+q
    eventually has_no_window
    wait "$game" || fail "quitting gave status $?: $(<"$work/errors")"
    game=''
}

draws_what_the_system_build_draws() {
    local screen options
    for screen in 'en' 'ko' 'en chess --two-players' 'ko wordle'; do
        read -ra options <<<"--lang $screen --seed 1 --size 1120x760 --renderer software"
        rm -rf "$work/data" "$bare/home/player/data"
        "$build/madang" "${options[@]}" --data-dir "$work/data" --screenshot "$work/system.png"
        (exec_in_bare_root DISPLAY="$DISPLAY" "$folder/madang" "${options[@]}" \
            --data-dir /home/player/data --screenshot /home/player/tarball.png)
        cmp <(pngtopnm "$work/system.png") <(pngtopnm "$bare/home/player/tarball.png") ||
            fail "the pixels differ with ${options[*]}"
    done
}

# On the whole system, for OpenGL, ibus and fcitx5. The tests start the `madang` beside them.
passes_the_window_tests() {
    cp "$build/window_tests" "$bare$folder/bin"
    "$bare$folder/bin/window_tests"
}

check() {
    "$1"
    echo "ok: ${1//_/ }"
}

umask 022
export TZ=UTC0
unpack
add_glibc
check asks_only_for_glibc
check credits_its_libraries
check leaves_the_deb_to_the_system_libraries
check plays_on_the_console
check reads_cp949
start_display
check says_that_it_has_no_xlib
add_libraries libX11.so.6 libXext.so.6
check plays_and_resumes_in_a_window
check draws_what_the_system_build_draws
check passes_the_window_tests
