#!/usr/bin/env bash
# Losing the focus pauses the game, and lets go of a key whose release it never sees.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

start_display
start_bar_game

xdotool keydown Left
wait_until "the held key moves the piece" bar_moved_left
focus_elsewhere
wait_until "losing the focus pauses" is_paused
xdotool keyup Left

focus_game
tap Return
wait_until "Enter resumes" is_playing
remember_bar
tap Right
wait_until "Right moves the piece right" bar_moved_right
sleep 0.5 # Long enough for a stuck key to pull it back.
bar_moved_right || fail "Left is still held"
