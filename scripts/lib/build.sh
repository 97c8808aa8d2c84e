# shellcheck shell=bash
# Configures and builds the CMake presets, from any working directory.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/snake-build

# Where ccache is installed, builds with the same flags share objects, even from another checkout.
# Its depend mode spares a first build from preprocessing every file twice.
export CCACHE_BASEDIR=$root CCACHE_DEPEND=1

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# conda_prefix PACKAGE=VERSION...
# Prints a folder that holds these packages of conda-forge, for libraries newer than Debian's.
conda_prefix() {
    local prefix
    prefix=$cache/conda/$(IFS=+ && echo "${*//=/-}")
    if [[ ! -f $prefix/complete ]]; then
        has_command micromamba || { echo "Install micromamba, which fetches $*." >&2 && return 1; }
        rm -rf -- "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "$@" </dev/null >&2 || return
        touch "$prefix/complete"
    fi
    echo "$prefix"
}

# Whether a build folder was configured to the end, and before any move of the checkout.
is_configured() {
    [[ -f $1/build.ninja || -f $1/Makefile ]] &&
        [[ $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$1/CMakeCache.txt") -ef $root ]]
}

# configure_preset PRESET [CMAKE_OPTION...]
configure_preset() {
    local folder=$root/build/$1
    local options=(--preset "$@" --log-level=WARNING)
    if [[ -n ${SNAKE_WERROR-} ]]; then
        options+=("-DSNAKE_WERROR=$SNAKE_WERROR")
    fi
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

# build_targets PRESET TARGET...
build_targets() {
    cmake --build "$root/build/$1" --parallel "$jobs" --target "${@:2}" </dev/null >&2 ||
        fail_naming_packages "The build failed."
}

# build_preset PRESET [CMAKE_OPTION...]
build_preset() {
    configure_preset "$@"
    build_targets "$1" all
}
