# shellcheck shell=bash
# shellcheck disable=SC2154  # build.sh sets root and jobs.
# shellcheck disable=SC2034  # The lists are for the scripts that source this file.
# Makes the two self-contained archives in dist/.

# shellcheck source=scripts/lib/static_libraries.sh
source "$root/scripts/lib/static_libraries.sh"
# shellcheck source=scripts/lib/static_notices.sh
source "$root/scripts/lib/static_notices.sh"

# SQLite's sources are put together by make and tcl.
windows_packages=(dpkg-dev make tcl g++-mingw-w64-x86-64-posix librsvg2-bin icoutils zip)
# libsdl2-dev brings the headers of the other display and sound systems.
linux_packages=(dpkg-dev make tcl libpipewire-0.3-dev)

archive_size_limit=8000000

project_version() {
    sed -nE 's/^project\(snake VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt"
}

# archive_name PLATFORM
archive_name() {
    echo "snake-$(project_version)-$1-x64"
}

# The newest glibc whose symbols a program asks for, which is the oldest that it runs on.
oldest_glibc() {
    objdump -p "$1" | sed -nE 's/.* GLIBC_([0-9.]+)$/\1/p' | sort -V | tail -n 1
}

# build_static_game LINKER_FLAGS [CMAKE_OPTION...]
build_static_game() {
    local library
    for library in "${static_libraries[@]}"; do
        provide_library "$library"
    done

    local options=(-DSNAKE_STATIC=ON "-DCMAKE_EXE_LINKER_FLAGS=-s -Wl,--gc-sections $1" "${@:2}")
    options+=("-DSNAKE_WERROR=${SNAKE_WERROR:-OFF}")
    is_configured "$folder" || rm -f -- "$folder/CMakeCache.txt"
    if has_command ccache; then
        options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    fi
    configure_static "$root" "$folder" "${options[@]}" --log-level=WARNING >/dev/null ||
        fail_naming_packages "The $platform build could not be configured."
    cmake --build "$folder" --parallel "$jobs" --target snake </dev/null >&2 ||
        fail_naming_packages "The $platform build failed."
}

draw_windows_icon() {
    local size
    mkdir -p "$folder/icon"
    for size in 16 24 32 48 64 256; do
        rsvg-convert -w "$size" -h "$size" -o "$folder/icon/$size.png" "$root/assets/icon.svg"
    done
    icotool --create -o "$folder/icon/snake.ico" "$folder"/icon/{16,24,32,48,64}.png \
        --raw "$folder/icon/256.png"
}

# stage_archive PROGRAM REQUIREMENT
# Lays out the archive's one folder, as $folder/$name.
stage_archive() {
    local stage=${folder:?}/${name:?}
    rm -rf -- "$stage"
    mkdir -p "$stage" "$root/dist"
    cp "$folder/$1" "$stage/"
    cp "$root/LICENSE" "$stage/LICENSE.txt"
    cp "$root"/assets/fonts/*OFL* "$stage/"
    third_party_notices >"$stage/THIRD-PARTY-NOTICES.txt"
    cat >"$stage/README.txt" <<END
Snake $(project_version)

Double-click $1 to play; there is nothing to install.
Arrows or WASD steer, Space starts and pauses, and P plays again.
Shift is boost, F11 is full screen, and Esc opens the menu, where Help has the rest.

It needs $2.
END
    chmod -R u=rwX,go=rX "$stage"
}

# Moves a finished archive into dist/, unless it is too large.
publish_archive() {
    local size
    size=$(wc -c <"$1")
    rm -f -- "$root/dist/${1##*/}"
    if ((size >= archive_size_limit)); then
        echo "$1 has $size bytes; an archive must stay under $archive_size_limit." >&2
        exit 1
    fi
    mv -- "$1" "$root/dist/"
    echo "dist/${1##*/}: $size bytes"
}

package_windows() {
    local platform=windows folder=$root/build/package-windows name
    name=$(archive_name windows)
    draw_windows_icon
    build_static_game -static "-DSNAKE_WINDOWS_ICON=$folder/icon/snake.ico"
    stage_archive snake.exe "64-bit Windows 10 or later"
    (cd "$folder" && rm -f "$name.zip" && zip -q -r -9 -X "$name.zip" "$name")
    publish_archive "$folder/$name.zip"
}

package_linux() {
    local platform=linux folder=$root/build/package-linux name
    name=$(archive_name linux)
    # Not position-independent, since some file managers take such a program for a library.
    build_static_game '-static-libstdc++ -static-libgcc -no-pie'
    stage_archive snake "64-bit Linux with X11 or Wayland, and glibc $(oldest_glibc "$folder/snake") or later"
    tar -C "$folder" --sort=name --owner=0 --group=0 --numeric-owner -czf "$folder/$name.tar.gz" "$name"
    publish_archive "$folder/$name.tar.gz"
}
