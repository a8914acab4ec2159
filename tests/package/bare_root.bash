# shellcheck shell=bash
# A root folder with nothing in it but what a test adds: no shell, no /proc, no /dev, no fonts.
# shellcheck disable=SC2154  # The script that sources this sets `bare`.

add_files() {
    cp --dereference --parents "$@" "$bare"
}

add_glibc() {
    local files
    mapfile -t files < <(dpkg-query -L "libc6:$(dpkg --print-architecture)" |
        grep -E '\.so(\.[0-9]+)*$|/gconv-modules(-extra\.conf|\.cache)?$')
    add_files "${files[@]}"
}

# With the libraries that they need in turn.
add_libraries() {
    local name path needed
    for name in "$@"; do
        path=$(cc -print-file-name="$name" | xargs realpath --no-symlinks)
        mapfile -t needed < <(ldd "$path" | awk '$2 == "=>" { print $3 }')
        add_files "$path" "${needed[@]}"
    done
}

# exec_in_bare_root [NAME=VALUE...] PROGRAM [ARGS...]: as an ordinary user, with only those variables.
exec_in_bare_root() {
    local variables=(HOME=/home/player) enter
    while [[ $1 == *=* ]]; do
        variables+=("$1")
        shift
    done
    if [ "$(id -u)" -eq 0 ]; then
        enter=(/usr/sbin/chroot --userspec=65534:65534 "$bare")
    else
        enter=(/usr/bin/unshare --map-current-user --root="$bare")
    fi
    exec env -i "${variables[@]}" "${enter[@]}" "$@"
}
