#!/usr/bin/env bash
# A simulated pad plays a Marathon to its end through SDL, in one process with SFML's window.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

dpad_x=16 dpad_y=17 stick_x=0 south=304 east=305 start=315

drop_until_saved() {
    pad_tap axis $dpad_y -1
    compgen -G "$XDG_DATA_HOME/kickwell/replays/*marathon*" >/dev/null && ! is_playing
}

use_light_settings
start_display
start_pad
start_bar_game

pad plug
pad_tap axis $dpad_x -1
wait_until "the d-pad moves the piece left" bar_moved_left
remember_bar
pad_tap axis $stick_x 32767
wait_until "the stick moves the piece right" bar_moved_right

pad_tap button $start 1
wait_until "Start pauses" is_paused
pad_tap button $south 1
wait_until "the bottom button resumes" is_playing
pad unplug
wait_until "unplugging pauses" is_paused
pad plug
pad_tap button $south 1
wait_until "the pad, plugged in again, resumes" is_playing

pad_tap button $east 1
wait_until "a face button rotates the piece" bar_stands_upright
remember_bar
pad_tap axis $dpad_y -1
wait_until "up on the d-pad drops the piece" bar_was_dropped
wait_until "dropping every piece ends the game, which is saved" drop_until_saved
