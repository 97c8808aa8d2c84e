#!/usr/bin/env bash
# Usage: tests/packages/deb.sh
# Checks the .deb that scripts/package made, then installs, plays and removes it, as root or
# through sudo.
set -euo pipefail

# shellcheck source=scripts/lib/build.sh
source "$(dirname -- "$(readlink -f -- "$0")")/../../scripts/lib/build.sh"
# shellcheck source=tests/packages/lib/real_keys.sh
source "$root/tests/packages/lib/real_keys.sh"

refuse() {
    echo "deb: $1" >&2
    exit 1
}

background=()
installed_here=false
clean_up() {
    if ((${#background[@]} > 0)); then
        kill "${background[@]}" 2>/dev/null || true
    fi
    if $installed_here; then
        apt_get remove --yes snake-game
    fi
    rm -rf -- "$scratch"
}

check_format() {
    desktop-file-validate "$share/applications/snake-game.desktop"
    appstreamcli validate --no-net "$share"/metainfo/*.xml
    lintian --allow-root --fail-on error "$deb"
}

require_at_least() {
    local stated
    stated=$(dpkg-deb --field "$deb" Depends | sed -nE "s/.*$1 \(>= ([^)]+)\).*/\1/p")
    dpkg --compare-versions "$stated" ge "$2" || refuse "it must depend on $1 $2 or later"
}

check_contents() {
    local file flag
    for file in "$root/LICENSE" "$root"/assets/fonts/*OFL* /usr/share/doc/libcli11-dev/copyright; do
        [[ $(<"$share/doc/snake-game/copyright") == *"$(<"$file")"* ]] ||
            refuse "its copyright file lacks $file"
    done
    for file in scalable/apps/snake-game.svg 48x48/apps/snake-game.png; do
        [[ -s $share/icons/hicolor/$file ]] || refuse "it lacks the icon $file"
    done
    [[ ! -e $unpacked/usr/include && ! -e $unpacked/usr/lib ]] || refuse "it holds more than the game"

    local manual flags
    manual=$(zcat "$share/man/man6/snake-game.6.gz" | sed 's/\\-/-/g')
    flags=$("$unpacked/usr/bin/snake" --help | grep -oE -- '--[a-z-]+')
    for flag in $flags; do
        [[ $manual == *"$flag"* ]] || refuse "the man page lacks $flag"
    done
}

menu_entry() {
    sed -n "s/^$1=//p" /usr/share/applications/snake-game.desktop
}

# wait_for DESCRIPTION COMMAND...
wait_for() {
    local deadline=$((SECONDS + 60))
    until "${@:2}" &>/dev/null; do
        ((SECONDS < deadline)) || refuse "gave up waiting for $1"
        sleep 0.1
    done
}

save_window_class() {
    xprop -display "$1" -name Snake WM_CLASS >"$scratch/class"
}

# A desktop gives a window the menu entry's icon only if their classes match.
check_window_class() {
    Xvfb -displayfd 3 -noreset -nolisten tcp 3>"$scratch/display" &>/dev/null &
    background+=($!)
    wait_for "an X server" test -s "$scratch/display"
    local display class
    display=:$(<"$scratch/display")
    DISPLAY=$display SDL_VIDEODRIVER=x11 PATH=/usr/bin "$(menu_entry Exec)" \
        --data-dir "$scratch/data" &
    background+=($!)
    wait_for "the window" save_window_class "$display"
    class=$(<"$scratch/class")
    [[ $class == *"\"$(menu_entry StartupWMClass)\"" ]] || refuse "the menu entry misses $class"
    kill "${background[1]}" && wait "${background[1]}"
    kill "${background[0]}"
    background=()
}

# The package's files and folders that exist on this machine.
paths_present() {
    local path
    find "$unpacked" -mindepth 1 -printf '/%P\n' | while IFS= read -r path; do
        if [[ -e $path || -L $path ]]; then
            echo "$path"
        fi
    done
}

if is_installed snake-game || [[ -e /usr/bin/snake ]]; then
    refuse "snake-game or /usr/bin/snake is installed, and this test would remove it; remove it first"
fi
version=$(sed -nE 's/^project\(snake VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt")
deb=$root/dist/snake-game_${version}_$(dpkg --print-architecture).deb
[[ -f $deb ]] || refuse "there is no $deb; run scripts/package first"
may_install || refuse "installing the package needs root or sudo"
install_packages "${game_packages[@]}" "${test_packages[@]}" "${deb_test_packages[@]}"

scratch=$(mktemp -d)
trap clean_up EXIT
unpacked=$scratch/unpacked
share=$unpacked/usr/share
dpkg-deb --extract "$deb" "$unpacked"

check_format
require_at_least libsdl2-2.0-0 2.24
require_at_least libsdl2-image-2.0-0 2.6
require_at_least libsdl2-mixer-2.0-0 2.6
check_contents

paths_present >"$scratch/before"
installed_here=true
apt_get install --yes --no-install-recommends "$deb"
check_window_class
play_with_real_keys /usr/bin/snake || refuse "the installed game does not play"
apt_get remove --yes snake-game
installed_here=false

if paths_present | grep -vxFf "$scratch/before"; then
    refuse "removing it left those paths behind"
fi
echo "deb: it is valid, and installs, plays and removes cleanly."
