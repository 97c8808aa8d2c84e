#!/usr/bin/env bash
# Usage: tests/packages/debian13.sh
# Installs and plays the .deb and the Linux archive that scripts/package made, in a new Debian 13
# root from this machine's own mirror. It runs as root or through sudo.
set -euo pipefail
((EUID == 0)) || exec sudo --preserve-env=SNAKE_TEST_BUILD "$0"

# shellcheck source=tests/packages/archives.sh
source "$(dirname -- "$0")/archives.sh"

system=$scratch/debian13

# Quiet unless it fails.
logged() {
    "$@" </dev/null &>"$scratch/log" || fail "$(tail -n 30 "$scratch/log")"$'\n'"Failed: $*"
}

inside() {
    logged env -u TMPDIR DEBIAN_FRONTEND=noninteractive chroot "$system" "$@"
}

install_inside() {
    inside apt-get install --yes --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@"
}

make_system() {
    local mirror
    mirror=$(debian_mirror)
    # What debootstrap mounts then ends with it, even if it is interrupted.
    logged unshare --mount debootstrap --variant=minbase trixie "$system" "$mirror"
    expect_text "The new root's version" "$(<"$system/etc/os-release")" 'VERSION_ID="13"'

    # The tests and the game share folders, which must have the same paths on both sides.
    mkdir -p "$system$scratch"
    ln -s / "$system$system"
}

# play PROGRAM
# The program runs in the root, and its window is on the tests' own X server.
play() {
    local name
    for name in "${window_tests[@]}"; do
        run_inside "$1" "$name" window
    done
    for name in "${cli_tests[@]}"; do
        run_inside "$1" "$name" cli
    done
}

# run_inside PROGRAM TEST FOLDER
run_inside() {
    TMPDIR=$system/tmp SNAKE_COMMAND="chroot \"$system\" \"$1\"" \
        run_test "$2" "$test_programs/$3/$3_tests"
}

deb=$root/dist/snake-game_$(project_version)_$(dpkg --print-architecture).deb
[[ -f $deb ]] || fail "There is no $deb; run scripts/package first."
install_packages "${test_packages[@]}" "${deb_test_packages[@]}"
make_system

# First, so that it cannot lean on what the .deb brings. Any X11 desktop has these two.
install_inside libx11-6 libxext6
games=$system/opt
unpack_linux
play "/opt/$(archive_name linux)/snake"

cp "$deb" "$system/tmp/"
install_inside "/tmp/${deb##*/}"
play /usr/bin/snake
inside apt-get remove --yes snake-game
[[ ! -e $system/usr/bin/snake ]] || fail "Removing the .deb left the program behind."
echo "debian13: the archive and the .deb play, after $SECONDS seconds."
