#!/usr/bin/env bash
# Runs a command beside a new Windows that is thrown away afterwards: a Wine prefix and a display,
# for a user in Seoul with a Korean name.
set -euo pipefail

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/prefix WINEDEBUG=-all
# No offers to download Mono and Gecko, and no entries in the host's own menus.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export HOME=$scratch USER=김마당 TZ=Asia/Seoul SDL_AUDIODRIVER=dummy
unset LANGUAGE SDL_VIDEODRIVER WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME

clean_up() {
    wineserver -k || true
    wineserver -w
    [ -z "${display_server-}" ] || kill "$display_server"
    rm -rf "$scratch"
}
trap clean_up EXIT

# Wine takes the display language from the locale.
mkdir "$scratch/locales" "$WINEPREFIX"
for locale in en_US ko_KR; do localedef -i $locale -f UTF-8 "$scratch/locales/$locale.UTF-8"; done
export LOCPATH=$scratch/locales

mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
display_server=$!
read -r number <"$scratch/display"
export DISPLAY=:$number

# Started here and kept, Wine's own processes hold no test's pipes open.
in_english() { env LC_ALL=en_US.UTF-8 "$@"; }
in_english wineserver -p
in_english timeout 600 wine wineboot --init >"$scratch/boot.log" 2>&1 ||
    { cat "$scratch/boot.log" >&2 && exit 1; }
# A crash prints its backtrace, and waits for nobody's click.
in_english wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
in_english "$@"
