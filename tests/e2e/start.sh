#!/usr/bin/env bash
# A start that cannot work is refused in one line, with status 1. One that can never fails, even on
# an X server that resets whenever its last client leaves.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

# expect_refusal CAUSE ARGUMENT...
expect_refusal() {
    local cause=$1 status=0
    shift
    "$kickwell" "$@" >"$scratch/output" 2>"$scratch/game.log" || status=$?
    ((status == 1)) || fail "the exit status is $status"
    [[ ! -s $scratch/output ]] || fail "it wrote to standard output"
    grep -q "$cause" "$scratch/game.log" || fail "the message does not name the cause"
}

expect_one_line() {
    expect_refusal "$@"
    (($(wc -l <"$scratch/game.log") == 1)) || fail "the message is not one line"
}

expect_one_line "no display"
expect_one_line "no display" play --seed 1
replays=("$(dirname "$0")"/../replays/*/*.json)
head -c 200 "${replays[0]}" >"$scratch/cut.json"
expect_refusal 'cut.json:.*error' replay watch "$scratch/cut.json"

display_options=(-noreset -extension GLX)
start_display
expect_one_line "no OpenGL"

# No other client may look for the window, since that would keep the server from resetting. The
# game shows that it runs by saving a replay, of a mode that is over at once.
echo '{"format": 1, "name": "Blink", "goal": {"time": "1s"}}' >"$scratch/blink.json"
has_replay() { compgen -G "$XDG_DATA_HOME/kickwell/replays/*.json" >/dev/null; }
use_light_settings
display_options=()
for ((launch = 0; launch < ${KICKWELL_E2E_LAUNCHES:-4}; launch++)); do
    stop "$server"
    rm -rf "$XDG_DATA_HOME"
    start_display
    launch_game play --mode "$scratch/blink.json"
    wait_until "the game has run" has_replay
    stop_game
done
