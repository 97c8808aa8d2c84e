#!/usr/bin/env bash
# The Linux archive holds one self-contained program, which plays from a read-only folder.
set -euo pipefail

# shellcheck source=tests/packages/archives.sh
source "$(dirname -- "$0")/archives.sh"

check_libraries() {
    local needed
    needed=$(objdump -p "$linux_program" | awk '$1 == "NEEDED" && $2 !~ /^ld-linux/ { print $2 }' | sort)
    [[ $needed == $'libc.so.6\nlibm.so.6' ]] || fail "The program needs more than glibc: $needed"
    # SDL silently leaves out a system whose headers were missing when it was built.
    expect_text "The libraries loaded at run time" "$(strings "$linux_program" | grep '^lib.*\.so')" \
        libX11.so libwayland-client.so libdecor-0.so libpulse libpipewire-0.3.so libasound.so
}

check_glibc() {
    local oldest promised
    oldest=$(oldest_glibc "$linux_program")
    promised=$(grep -m 1 -oP 'glibc \K[0-9]+\.[0-9]+' "$root/docs/packaging.md")
    expect_text README.txt "$(<"${linux_program%/*}/README.txt")" "glibc $oldest or later"
    [[ $oldest == "$promised" ]] || fail "The program needs glibc $oldest; the docs say $promised."
}

# Nothing is read-only to root.
as_player() {
    if ((EUID == 0)); then
        setpriv --reuid=nobody --regid=nogroup --clear-groups "$@"
    else
        "$@"
    fi
}

unpack_linux
expect_contents "$linux_program"
check_libraries
check_glibc

# The checkout may be closed to that player.
cp "$test_programs"/{window/window_tests,cli/cli_tests} "$scratch/"
cd "$scratch"
chmod -R a+rX "$scratch"
chmod -R a-w "$games"
as_player test ! -w "${linux_program%/*}" || fail "The game's folder is not read-only."

export SNAKE_COMMAND="env --chdir=/ \"$linux_program\""
for name in "${window_tests[@]}"; do
    run_test "$name" as_player ./window_tests
done
for name in "${cli_tests[@]}"; do
    run_test "$name" as_player ./cli_tests
done
