# Sourced by ./run: `./run package`.
# shellcheck disable=SC2154,SC2034  # Variables are shared with ./run.

run_package() {
    install_packages "${build_packages[@]}" dpkg-dev file
    compile madang
    cd "$build" || exit
    cpack
}
