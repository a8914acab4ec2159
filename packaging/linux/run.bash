# Sourced by ./run: `./run package`.
# shellcheck disable=SC2154,SC2034  # Variables are shared with ./run.

# Only their headers are used. packaging/libraries/linux.cmake fails if SDL misses one.
sdl_packages=(libx11-dev libxext-dev libxcursor-dev libxfixes-dev libxi-dev libxrandr-dev libxss-dev
    libwayland-dev libxkbcommon-dev libdecor-0-dev libgl-dev libegl-dev libgles-dev libasound2-dev
    libpulse-dev libpipewire-0.3-dev libdbus-1-dev libibus-1.0-dev)

run_package() {
    if [ "${1-test}" != test ]; then
        echo "Usage: ./run package [test]" >&2
        return 2
    fi
    local packages=("${build_packages[@]}" "${sdl_packages[@]}" dpkg-dev file)
    [ $# -eq 0 ] || packages+=("${test_packages[@]}" netpbm)
    install_packages "${packages[@]}"
    build_libraries linux
    configure -DMADANG_TARBALL_LIBRARIES="$libraries"
    compile madang portable ${1:+window_tests}
    rm -f "$build"/madang_*.deb "$build"/madang-*.tar.gz
    cpack --config "$build/CPackConfig.cmake" -B "$build"
    cpack --config "$build/CPackTarball.cmake" -B "$build"
    [ $# -eq 0 ] || bash "$root/tests/package/tarball.sh" "$build" "$libraries"
}
