# shellcheck shell=bash
# shellcheck disable=SC2154  # Sourced after scripts/lib/build.sh.

# play_with_real_keys PROGRAM
# Runs the window tests that steer, lose and restart, against a program from outside the build.
play_with_real_keys() {
    local tests=$root/build/test/tests/window/window_tests
    local names=(Play.ArrowsAndWasdSteer Play.AfterDeathPStartsAFreshRoundOfTheSameSeed)
    configure_preset test
    build_targets test window_tests

    local output status=0
    output=$(IFS=: && SNAKE_COMMAND="\"$1\"" "$tests" --gtest_filter="${names[*]}") || status=$?
    echo "$output"
    # A filter that matches nothing also succeeds.
    [[ $status == 0 && $output == *"[  PASSED  ] ${#names[@]} tests."* ]]
}
