# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154  # Sourced after static.sh, by a script that installs deb_packages.
# Makes the Debian package, which runs on the distribution's own libraries.

deb_packages=("${game_packages[@]}" dpkg-dev librsvg2-bin)

# Code from these packages is compiled into the program, so their notices go with it.
deb_compiled_in=(
    libcli11-dev libtomlplusplus-dev libfmt-dev nlohmann-json3-dev libutfcpp-dev libsqlitecpp-dev
    libmbedtls-dev libminiupnpc-dev libnatpmp-dev
)

deb_icon_sides=(16 24 32 48 64 128 256)

# deb_add_icons STAGE
deb_add_icons() {
    local side folder
    for side in "${deb_icon_sides[@]}"; do
        folder=$1/usr/share/icons/hicolor/${side}x$side/apps
        mkdir -p "$folder"
        rsvg-convert --width "$side" --height "$side" --output "$folder/snake-game.png" \
            "$root/assets/icon.svg"
    done
}

# Debian wants every notice in one file.
deb_copyright() {
    local licence package
    cat "$root/LICENSE"
    for licence in "$root"/assets/fonts/*OFL*; do
        printf '\n\n==== Embedded font: %s ====\n\n' "${licence##*/}"
        cat "$licence"
    done
    for package in "${deb_compiled_in[@]}"; do
        printf '\n\n==== Compiled in from %s ====\n\n' "$package"
        cat "/usr/share/doc/$package/copyright"
    done
}

# deb_add_documents STAGE CHANGELOG
deb_add_documents() {
    local folder=$1/usr/share/doc/snake-game
    mkdir -p "$folder"
    deb_copyright >"$folder/copyright"
    gzip -9n <"$2" >"$folder/changelog.gz"
    # The package bsdgames owns snake.6.
    mv "$1"/usr/share/man/man6/snake{,-game}.6
    gzip -9n "$1/usr/share/man/man6/snake-game.6"
}

# deb_add_games_link STAGE
# Debian looks for games in /usr/games, where the name snake belongs to the package bsdgames.
deb_add_games_link() {
    mkdir -p "$1/usr/games"
    ln -s ../bin/snake "$1/usr/games/snake-game"
    ln -s snake-game.6.gz "$1/usr/share/man/man6/snake.6game.gz"
}

# Each Debian release has another libfmt, so the program takes fmt in. Debian has no static one, and
# using it header-only would add seconds to every translation unit.
deb_build() {
    local platform=linux fmt
    provide_library fmtlib
    fmt="-Wl,--whole-archive \"$(static_prefix)/lib/libfmt.a\" -Wl,--no-whole-archive"
    build_preset deb "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--as-needed $fmt"
}

# Writes dist/snake-game_<version>_<architecture>.deb.
package_deb() (
    umask 022
    deb_build

    # The layout that dpkg's tools expect.
    local work=$root/build/deb/work
    local stage=$work/debian/snake-game
    rm -rf -- "$work"
    mkdir -p "$stage/DEBIAN" "$root/dist"
    cd "$work" || exit

    local version date
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build/deb/CMakeCache.txt")
    date=$(date --utc --rfc-email --date="@${SOURCE_DATE_EPOCH:-$(date +%s)}")
    cp "$root/assets/linux/debian/control" debian/control
    sed "s/@VERSION@/$version/; s/@DATE@/$date/" "$root/assets/linux/debian/changelog.in" \
        >debian/changelog

    DESTDIR=$stage cmake --install "$root/build/deb" --prefix /usr --component game --strip \
        >/dev/null
    deb_add_icons "$stage"
    deb_add_documents "$stage" debian/changelog
    deb_add_games_link "$stage"

    dpkg-shlibdeps debian/snake-game/usr/bin/snake
    dpkg-gencontrol -Pdebian/snake-game
    (cd "$stage" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group -Zxz --build "$stage" "$root/dist" >&2
)
