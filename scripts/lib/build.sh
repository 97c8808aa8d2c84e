# shellcheck shell=bash
# Configures and builds the CMake presets, from any working directory.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# Whether a build folder was configured to the end, and before any move of the checkout.
is_configured() {
    [[ -f $1/build.ninja || -f $1/Makefile ]] &&
        [[ $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$1/CMakeCache.txt") -ef $root ]]
}

# configure_preset PRESET [CMAKE_OPTION...]
configure_preset() {
    local folder=$root/build/$1
    local options=(--preset "$@" --log-level=WARNING)
    if ! is_configured "$folder"; then
        rm -f -- "$folder/CMakeCache.txt"
        if has_command ninja; then
            options+=(-G Ninja)
        fi
        if has_command ccache; then
            options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
        fi
    fi
    cmake -S "$root" "${options[@]}" >/dev/null ||
        fail_naming_packages "The build could not be configured."
}

# build_preset PRESET [CMAKE_OPTION...]
build_preset() {
    configure_preset "$@"
    cmake --build "$root/build/$1" --parallel "$jobs" </dev/null >&2 ||
        fail_naming_packages "The build failed."
}
