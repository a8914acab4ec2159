# Sourced by ./run: `./run package`.
# shellcheck disable=SC2154,SC2034  # Variables are shared with ./run.

# Only their headers are used. packaging/libraries/linux.cmake fails if SDL misses one.
sdl_packages=(libx11-dev libxext-dev libxcursor-dev libxfixes-dev libxi-dev libxrandr-dev libxss-dev
    libwayland-dev libxkbcommon-dev libdecor-0-dev libgl-dev libegl-dev libgles-dev libasound2-dev
    libpulse-dev libpipewire-0.3-dev libdbus-1-dev libibus-1.0-dev)

# Makes build/portable/madang, which needs only glibc.
compile_portable() {
    install_packages "${tool_packages[@]}" "${font_packages[@]}" "${sdl_packages[@]}" libglib2.0-dev
    build_libraries linux
    local build=$build/portable
    configure -DMADANG_LIBRARIES="$libraries" -DMADANG_TESTS=OFF
    compile madang
}

run_package() {
    if [ "${1-test}" != test ]; then
        echo "Usage: ./run package [test]" >&2
        return 2
    fi
    install_packages "${build_packages[@]}" dpkg-dev file
    compile madang
    compile_portable
    rm -f "$build"/madang_*.deb "$build"/madang-*.tar.gz
    cpack --config "$build/CPackConfig.cmake" -B "$build"
    cpack --config "$build/portable/CPackConfig.cmake" -B "$build"
    [ $# -gt 0 ] || return 0
    install_packages "${test_packages[@]}" netpbm
    configure
    compile window_tests
    bash "$root/tests/package/tarball.sh" "$build"
}
