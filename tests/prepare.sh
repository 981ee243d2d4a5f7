# shellcheck shell=bash
# Sourced from the project's root by tests/run and tests/bench/run: the builds and tools they share.

# shellcheck source=deploy/packages.sh
source deploy/packages.sh

# PRECEPT_WERROR=ON makes compiler warnings fatal, as they are in CI.
build_into() {
    local directory=$1 target=$2
    shift 2
    install_packages "${SERVER_PACKAGES[@]}" libcmocka-dev patch sqlite3
    cmake -S . -B "$directory" -G Ninja -DPRECEPT_TESTS=ON \
        -DPRECEPT_WERROR="${PRECEPT_WERROR:-OFF}" "$@" >/dev/null
    cmake --build "$directory" --target "$target" -- --quiet
}

build_optimised() {
    build_into build "$1" -DCMAKE_BUILD_TYPE=RelWithDebInfo
}

build_sanitized() {
    build_into build/sanitize all -DCMAKE_BUILD_TYPE=Debug -DPRECEPT_SANITIZE=ON
}

prepare_node() {
    install_node
    if [ "$(node --print 'parseInt(process.versions.node)')" -lt 20 ]; then
        echo "The tests need Node.js 20 or later on PATH, and this is $(node --version)." >&2
        return 1
    fi
    install_npm_packages tests
}
