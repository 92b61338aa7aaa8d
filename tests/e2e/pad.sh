#!/usr/bin/env bash
# A simulated pad plays through SFML's own joystick code, and unplugging it pauses.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

dpad_x=6 dpad_y=7 stick_x=0 south=0 east=1 full=32767

start_display
start_pad
start_bar_game

pad plug
pad_tap axis $dpad_x -$full
wait_until "the d-pad moves the piece left" bar_moved_left
remember_bar
pad_tap axis $stick_x $full
wait_until "the stick moves the piece right" bar_moved_right

pad unplug
wait_until "unplugging pauses" is_paused
pad plug
pad_tap button $south 1
wait_until "the pad, plugged in again, resumes" is_playing

pad_tap button $east 1
wait_until "a face button turns the piece" bar_stands_upright
remember_bar
pad_tap axis $dpad_y -$full
wait_until "up on the d-pad drops the piece" bar_was_dropped
