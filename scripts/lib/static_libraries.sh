# shellcheck shell=bash
# shellcheck disable=SC2154  # build.sh sets root, jobs and cache.
# Builds static libraries from Debian's source packages, once, into a cache outside the checkout.
# The functions work for the $platform of their caller: windows or linux.

# shellcheck source=scripts/lib/static_recipes.sh
source "$root/scripts/lib/static_recipes.sh"

static_prefix() {
    echo "$cache/$platform"
}

static_compiler() {
    case $platform in
        windows) echo x86_64-w64-mingw32-g++-posix ;;
        linux) echo g++ ;;
    esac
}

# configure_static SOURCE_FOLDER BUILD_FOLDER [CMAKE_OPTION...]
configure_static() {
    local options=(-G Ninja -DCMAKE_BUILD_TYPE=Release "-DCMAKE_PREFIX_PATH=$(static_prefix)")
    case $platform in
        windows) options+=("-DCMAKE_TOOLCHAIN_FILE=$root/cmake/MinGW.cmake") ;;
        linux) options+=(-DCMAKE_POSITION_INDEPENDENT_CODE=ON) ;;
    esac
    cmake -S "$1" -B "$2" "${options[@]}" "${@:3}"
}

# cmake_library [CMAKE_OPTION...]
cmake_library() {
    local flags='-O2 -DNDEBUG -ffunction-sections -fdata-sections'
    configure_static . static-build -DBUILD_SHARED_LIBS=OFF -DCMAKE_{C,CXX}_FLAGS_RELEASE="$flags" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    cmake --build static-build --parallel "$jobs" --target install
}

# Runs apt-get on a private list of source packages, which leaves the machine's own lists alone.
apt_get_sources() {
    apt-get -q -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" "$@"
}

# update_source_list [DEBIAN_RELEASE]
# Takes the sources from wherever this machine takes its distribution's packages. On Debian they
# may be another release's, from the same mirror and checked against the same keys.
update_source_list() {
    mkdir -p "$cache/apt/lists/partial"
    # shellcheck disable=SC2016  # These are apt's variables.
    local format='$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)'
    if [[ -z $(apt-get indextargets --format "$format" 'Created-By: Packages') ]] && may_install; then
        apt_get update || true
    fi
    apt-get indextargets --format "$format" 'Created-By: Packages' |
        awk -v release="${1-}" '
            $1 == "Debian" && release { if ($4 ~ /-/) next; $4 = release; $5 = "main" }
            $1 == "Debian" || $1 == "Ubuntu" { print $2, $3, $4, $5 }
        ' | sort -u >"$cache/apt/sources.list"
    [[ -s $cache/apt/sources.list ]] || { echo "apt knows no mirror: run apt-get update." && false; }
    apt_get_sources update
}

# unpack_source PACKAGE [DEBIAN_RELEASE]
# Unpacks a source package as ./source. Both platforms share the download.
unpack_source() {
    local downloads=$cache/downloads/$1${2:+-$2}
    if [[ ! -f $downloads/complete ]]; then
        update_source_list "${2-}"
        rm -rf -- "$downloads"
        mkdir -p "$downloads"
        (cd "$downloads" && apt_get_sources source --download-only --only-source "$1")
        touch "$downloads/complete"
    fi
    dpkg-source --no-copy --extract "$downloads"/*.dsc source
    dpkg-parsechangelog --file source/debian/changelog --show-field Version >version
}

# All that decides what a library's build gives.
library_stamp() {
    declare -f "recipe_$1" cmake_library configure_static
    if declare -f "recipe_$1" | grep -q compile_library; then
        declare -f compile_library
    fi
    declare -f "fetch_$1" || true
    [[ $1 != libsdl2-* ]] || library_stamp libsdl2
    "$(static_compiler)" --version
    [[ $platform != windows ]] || cat "$root/cmake/MinGW.cmake"
}

build_library() {
    local prefix work=$cache/work/$platform-$1
    prefix=$(static_prefix)
    rm -rf -- "$work"
    mkdir -p "$work"
    cd "$work" || return
    if declare -F "fetch_$1" >/dev/null; then
        "fetch_$1"
    else
        unpack_source "$1"
    fi
    cd source || return
    "recipe_$1"
    install -D -m 644 debian/copyright "$prefix/notices/$1/copyright"
    cp ../version "$prefix/notices/$1/version"
    rm -rf -- "$work"
}

# Builds a library unless the cache holds it as its recipe now stands.
provide_library() {
    local stamp log=$cache/logs/$platform-$1.log
    stamp=$(static_prefix)/stamps/$1
    if cmp -s "$stamp" <(library_stamp "$1"); then
        return
    fi
    echo "Building $1 for $platform, once; the log is $log" >&2
    mkdir -p "${stamp%/*}" "${log%/*}"
    rm -f -- "$stamp"
    # In the background because a function that is itself a condition would ignore `set -e`.
    build_library "$1" >"$log" 2>&1 &
    if ! wait $!; then
        tail -n 30 "$log" >&2
        fail_naming_packages "The build of $1 for $platform failed."
    fi
    library_stamp "$1" >"$stamp"
}
