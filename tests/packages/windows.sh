#!/usr/bin/env bash
# The Windows archive holds one self-contained program, which plays under Wine.
set -euo pipefail

# shellcheck source=tests/packages/archives.sh
source "$(dirname -- "$0")/archives.sh"

check_headers() {
    local headers library
    local system=' advapi32 bcrypt gdi32 imm32 iphlpapi kernel32 msvcrt ole32 oleaut32 setupapi
        shell32 user32 version winmm ws2_32 '
    headers=$(x86_64-w64-mingw32-objdump -p "$windows_program")
    expect_text "The header" "$headers" '(Windows GUI)' 'DLL Name: KERNEL32.dll'
    while read -r library; do
        [[ $system =~ [[:space:]]${library}[[:space:]] ]] || fail "Windows has no $library.dll."
    done < <(sed -nE 's/.*dll name: (.*)\.dll$/\1/p' <<<"${headers,,}")
}

resource() {
    wrestool --extract --raw "--type=$1" "$windows_program" | tr -d '\0'
}

check_resources() {
    wrestool --extract --type=group_icon -o "$scratch/icon.ico" "$windows_program"
    expect_text "The icon" "$(icotool --list "$scratch/icon.ico")" --width={16,32,48,256}
    expect_text "The version resource" "$(resource version)" "ProductVersion$(project_version)"
    expect_text "The manifest" "$(resource 24)" PerMonitorV2
}

# Nothing is redirected here: `script` gives cmd a terminal, and the game has to attach to it.
check_terminal() {
    local screen line='start /wait /b snake.exe --version & start /wait /b snake.exe --preset Игры'
    screen=$(cd "${windows_program%/*}" && script -qc "wine cmd /c '$line'" /dev/null </dev/null)
    expect_text "The terminal" "$screen" "$(project_version)" Игры
}

# Unloading it ends in a crash box on some exits, though the exit code is 0.
check_xinput_stays_loaded() {
    local log=$scratch/modules.log
    cat >"$scratch/traced" <<END
#!/bin/sh
WINEDEBUG=-all,+loaddll exec wine "$windows_program" "\$@" 2>"$log"
END
    SNAKE_COMMAND="sh $scratch/traced" run_test "${window_tests[0]}" "$test_programs/window/window_tests"
    stop_wine
    grep -qi ' Loaded .*xinput' "$log" || fail "The game never looked for a pad."
    ! grep -i 'Unloaded .*xinput' "$log" || fail "The game unloaded XInput."
}

unpack_windows
expect_contents "$windows_program"
check_headers
check_resources
check_terminal
stop_wine
check_xinput_stays_loaded

# The tests' own folders, and so the paths in the game's arguments, are then not ASCII either.
export TMPDIR=$games SNAKE_COMMAND="wine \"$windows_program\""
for name in "${window_tests[@]}"; do
    run_test "$name" "$test_programs/window/window_tests"
    stop_wine
done
for name in "${cli_tests[@]}"; do
    run_test "$name" "$test_programs/cli/cli_tests"
done
