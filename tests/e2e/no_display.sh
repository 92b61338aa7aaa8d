#!/usr/bin/env bash
# With no display, or one without OpenGL, the game says so in one line and exits with status 1.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

# expect_refusal CAUSE ARGUMENT...
expect_refusal() {
    local cause=$1 status=0
    shift
    "$kickwell" "$@" >"$scratch/output" 2>"$scratch/game.log" || status=$?
    ((status == 1)) || fail "the exit status is $status"
    [[ ! -s $scratch/output ]] || fail "it wrote to standard output"
    (($(wc -l <"$scratch/game.log") == 1)) || fail "the message is not one line"
    grep -q "$cause" "$scratch/game.log" || fail "the message does not name the cause"
}

expect_refusal "no display"
expect_refusal "no display" play --seed 1

display_options=(-extension GLX)
start_display
expect_refusal "no OpenGL"
