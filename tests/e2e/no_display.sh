#!/usr/bin/env bash
# With no display, the game says so in one line and exits with status 1.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

expect_refusal() {
    local status=0
    "$kickwell" "$@" >"$scratch/output" 2>"$scratch/game.log" || status=$?
    ((status == 1)) || fail "the exit status is $status"
    [[ ! -s $scratch/output ]] || fail "it wrote to standard output"
    (($(wc -l <"$scratch/game.log") == 1)) || fail "the message is not one line"
    grep -q "no display" "$scratch/game.log" || fail "the message does not name the cause"
}

expect_refusal
expect_refusal play --seed 1
