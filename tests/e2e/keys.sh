#!/usr/bin/env bash
# Keys move, turn and drop the piece in a real window, and pause the game.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

start_display
start_bar_game

tap Left
wait_until "Left moves the piece left" bar_moved_left
remember_bar
tap Right
wait_until "Right moves the piece right" bar_moved_right
tap Up
wait_until "Up turns the piece" bar_stands_upright
remember_bar
tap space
wait_until "Space drops the piece" bar_was_dropped

tap Escape
wait_until "Esc pauses" is_paused
tap Escape
wait_until "Esc resumes" is_playing
