# Sourced by ./run: `./run web`, `./run web build` and `./run web test`.
# shellcheck disable=SC2154,SC2034  # Variables are shared with ./run.

# Older ones have no std::stop_token.
has_recent_emscripten() {
    local version
    version=$(emcc -dumpversion 2>/dev/null) && [ "${version%%.*}" -ge 4 ]
}

use_emscripten() {
    local version=4.0.9 binaryen=121
    has_recent_emscripten && return
    if [ ! -f "$cache/emscripten-$version/complete" ] && ! command -v micromamba >/dev/null; then
        echo "The browser build needs Emscripten 4 or later on PATH. Install it as" \
            "https://emscripten.org/docs/getting_started/downloads.html says, or install" \
            "micromamba (https://mamba.readthedocs.io) and this command will fetch it." >&2
        exit 1
    fi
    # The binaryen that comes with this Emscripten is too old for it.
    conda_package binaryen $binaryen
    conda_package emscripten $version
    export PATH=$cache/emscripten-$version/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen-$binaryen
}

build_web() {
    install_packages "${tool_packages[@]}" "${font_packages[@]}" python3 librsvg2-bin \
        libharfbuzz-bin esbuild
    use_emscripten
    local toolchain
    toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
    build_libraries web --toolchain "$toolchain"
    build=$root/build/web
    configure --toolchain "$toolchain" -DMADANG_PLATFORM=web -DMADANG_LIBRARIES="$libraries" \
        -DMADANG_TESTS=OFF
    compile site
}

# Debian's own Node.js is too old for the tools, so the one that comes with Emscripten is preferred.
install_node_tools() {
    local folder=$root/tests/web
    command -v npm >/dev/null || install_packages nodejs npm
    cmp -s "$folder/package-lock.json" "$folder/node_modules/.installed" && return
    npm ci --prefix "$folder" --no-audit --no-fund --maxsockets 4 --fetch-retries 5 </dev/null >&2
    cp "$folder/package-lock.json" "$folder/node_modules/.installed"
}

lint_page() {
    [ -d "$root/build/web" ] ||
        { echo "Not checked until \`./run web\` has built it: the page" && return; }
    use_emscripten
    install_node_tools
    local tools=tests/web/node_modules/.bin
    git ls-files -z '*.js' | xargs -0 $tools/eslint --config tests/web/eslint.config.js
    $tools/tsc --project engine/platform/web/page/jsconfig.json
    $tools/tsc --project tests/web/jsconfig.json
}

install_browsers() {
    install_packages chromium chromium-driver firefox-esr webkit2gtk-driver xvfb xauth
    command -v geckodriver >/dev/null && return
    conda_package geckodriver 0.36
    export PATH=$PATH:$cache/geckodriver-0.36/bin
}

web_test() {
    install_browsers
    use_ntfy
    node --test --test-concurrency=1 --test-reporter=spec "$@" "$root"/tests/web/*_test.js
}

# Takes the names of parts; or an export, to measure the page that holds those games.
web_bench() {
    local script=bench.js
    [[ ${1-} != *.json ]] || script=size_bench.js
    node "$root/tests/web/$script" "$@"
}

# Prints what a real screen reader says.
web_listen() {
    install_packages orca at-spi2-core dbus xdotool xvfb xauth
    ACCESSIBILITY_ENABLED=1 xvfb-run --auto-servernum --server-args='-screen 0 1280x900x24' \
        dbus-run-session node "$root/tests/web/orca.js"
}

run_web() {
    case ${1-serve} in
    build) build_web ;;
    serve)
        build_web
        echo "Madang is at http://localhost:${PORT:-8000}/ until you press Ctrl+C."
        exec python3 -m http.server --bind 127.0.0.1 --directory "$build/site" "${PORT:-8000}"
        ;;
    test | bench | listen)
        # The tests read the browser's exports with the program for this machine.
        install_packages "${build_packages[@]}" chromium
        compile madang
        build_web
        install_node_tools
        "web_$1" "${@:2}"
        ;;
    *)
        echo "Usage: ./run web [build|test|bench|listen]" >&2
        exit 2
        ;;
    esac
}
