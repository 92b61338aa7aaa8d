#!/usr/bin/env bash
# A pad alone tries out the handling, and binds a button and an axis.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

south=0 east=1 west=2 left_shoulder=4 start=7 right_stick_x=3 dpad_x=6 dpad_y=7 full=32767

down() { pad_tap axis $dpad_y $full; }

# press_for TITLE BUTTON
press_for() {
    pad_tap button "$2" 1
    wait_until "\"$1\" shows" title_has "$1"
}

use_light_settings
start_display
start_pad
start_game play --rules guideline --seed 1
wait_until "the game begins" title_has Playing
pad plug
press_for Paused $start
down
down
press_for Settings $south
press_for Handling $south
press_for "Trying it out" $west
# On the board these two drop and turn the piece, and must not leave it.
pad_tap button $west 1
pad_tap button $east 1
title_has "Trying it out" || fail "a button that plays left the board"
press_for Handling $start
pad_tap axis $dpad_x -$full
wait_until "Start only left the board, and the d-pad lowers DAS" saved '"das":"166ms"'
press_for Settings $east

down
press_for Controls $south
for _ in 1 2 3 4; do down; done
press_for "Move left" $south
press_for "Press a key" $south
pad_tap axis $right_stick_x -$full
wait_until "an axis replaces the pad's bindings" saved '"left":["axis_u-"]'
press_for "Move left" $south
down
press_for "Press a key" $south
press_for "Move left" $left_shoulder
pad_tap button $south 1
wait_until "a button is taken from hold" saved '"hold":["right_shoulder",'
saved '"left":["axis_u-","left_shoulder"]' || fail "the button was not added"
