#!/usr/bin/env bash
# With no audio device, the game plays on, without a flood of messages.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

# The recording driver, given no file, is a device that fails to open.
export ALSOFT_DRIVERS=wave ALSOFT_CONF=/dev/null

start_display
start_bar_game

tap Left
wait_until "the piece moves" bar_moved_left
(($(wc -l <"$scratch/game.log") < 10)) || fail "it keeps complaining"
