#!/usr/bin/env bash
# The Windows program under Wine and the Linux one play a match on loopback, each serving once.
set -euo pipefail

# shellcheck source=tests/packages/archives.sh
source "$(dirname -- "$0")/archives.sh"

# Each has a time limit, so that none is left behind by a failure.
linux() {
    timeout 60 "$linux_program" "$@"
}

windows() {
    timeout 60 wine "$windows_program" "$@"
}

# play_with_server linux|windows
play_with_server() {
    local platform process processes=() address deadline=$((SECONDS + 30))
    "$1" serve --bind 127.0.0.1 --port 0 --players 2 --bot hard --password пароль \
        --match race --seconds 4 --step-ms 40 --mode bonus,portals --log "$1-server.log" >"$1.out" &
    processes+=($!)
    until address=$(grep -soE '127\.0\.0\.1:[0-9]+$' "$1.out"); do
        ((SECONDS < deadline)) || fail "The $1 server did not start."
        sleep 0.1
    done
    for platform in windows linux; do
        "$platform" join "$address" --password пароль --name "Игрок $platform" \
            --bot normal --headless --log "$1-$platform.log" &
        processes+=($!)
    done
    for process in "${processes[@]}"; do
        wait "$process" || fail "A program failed in the match on the $1 server."
    done

    (($(wc -l <"$1-server.log") > 100)) || fail "The match on the $1 server was cut short."
    for platform in windows linux; do
        cmp "$1-server.log" "$1-$platform.log" || fail "The $platform client saw other states."
    done
    echo "Both clients logged the $1 server's states."
}

unpack_windows
unpack_linux
cd "$scratch"
wineserver --persistent
wineboot &>/dev/null
play_with_server linux
play_with_server windows
