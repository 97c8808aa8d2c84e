# shellcheck shell=bash
# shellcheck disable=SC2034  # The variables are for the scripts that source this file.
# What the tests of the two archives share. scripts/test-packages builds all that they need.

# shellcheck source=scripts/lib/build.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../scripts/lib/build.sh"
# shellcheck source=scripts/lib/static.sh
source "$root/scripts/lib/static.sh"

export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
test_programs=${SNAKE_TEST_BUILD:-$root/build/test}/tests
scratch=$(mktemp -d)
games="$scratch/Игры 游戏 é"
windows_program=$games/$(archive_name windows)/snake.exe
linux_program=$games/$(archive_name linux)/snake
mkdir "$games"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# Ends the Wine of this test alone, which remembers the display that it was started on.
stop_wine() {
    if [[ -d $WINEPREFIX ]]; then
        wineserver --kill || true
        wineserver --wait
    fi
}

clean_up() {
    stop_wine
    chmod -R u+w "$scratch"
    rm -rf -- "$scratch"
}
trap clean_up EXIT

fail() {
    echo "$1" >&2
    exit 1
}

unpack_linux() {
    tar -xzf "$root/dist/$(archive_name linux).tar.gz" -C "$games"
}

unpack_windows() {
    unzip -q "$root/dist/$(archive_name windows).zip" -d "$games"
    wineboot --init &>"$scratch/wineboot.log" ||
        fail "Wine did not start: $(<"$scratch/wineboot.log")"
    wineserver --wait
}

# expect_text WHAT TEXT PART...
expect_text() {
    local part
    for part in "${@:3}"; do
        [[ $2 == *"$part"* ]] || fail "$1 lacks \"$part\"."
    done
}

# expect_contents PROGRAM
# The program stands alone beside its licences.
expect_contents() {
    local folder=${1%/*} font
    [[ $(find "$folder" -type f ! -name '*.txt') == "$1" ]] || fail "The program is not alone."
    cmp "$root/LICENSE" "$folder/LICENSE.txt"
    for font in "$root"/assets/fonts/*OFL*; do
        cmp "$font" "$folder/${font##*/}"
    done
    local titles=("${static_libraries[@]/#/======== }")
    expect_text "The notices" "$(<"$folder/THIRD-PARTY-NOTICES.txt")" \
        "${titles[@]/%/ }" 'Sam Lantinga' 'The FreeType Project LICENSE'
}

# run_test NAME COMMAND...
# Runs one test of a GoogleTest program, which would also succeed if it had none of that name.
run_test() {
    local report
    if ! report=$("${@:2}" "--gtest_filter=$1" 2>&1) || [[ $report != *'[  PASSED  ] 1 test.'* ]]; then
        fail "$report"$'\n'"$1 did not pass."
    fi
    echo "Passed: $1"
}

window_tests=(
    Play.ArrowsAndWasdSteer
    Play.AfterDeathPStartsAFreshRoundOfTheSameSeed
)
cli_tests=(
    Flags.HelpNamesEveryFlag
    Flags.VersionIsTheProjects
    Sharing.AFilmIsTheLastTenSecondsOrTheWholeRoundSpedUp
    Sharing.APngIsACardOfTheResult
    Simulate.PrintsTheseExactLinesUpToAWin
    Simulate.AnswersEachStepAsItArrivesAndEndsWithTheRound
    Simulate.ReadsFilesAsPeopleSaveThem
    Simulate.NamesACharacterThatIsNoMove
)
