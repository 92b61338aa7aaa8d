#!/usr/bin/env bash
# A pad alone paints and turns in the Kick Lab, and reaches its tools through the menu.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

dpad_x=6 dpad_y=7 south=0 east=1 north=3 start=7 full=32767

push() {
    local count
    for ((count = 0; count < $3; count++)); do pad_tap axis "$1" "$2"; done
}

start_display
start_pad
start_game lab
pad plug
wait_until "the Lab opens on a late kick" title_has "T 0>R, test 5"

pad_tap button $start 1
wait_until "Start opens the menu" title_has "Tools"
push $dpad_y -$full 4
pad_tap button $south 1
wait_until "the menu starts the cursor" title_has "Kick Lab"

push $dpad_x $full 3
push $dpad_y -$full 5
pad_tap button $south 1
wait_until "erasing the overhang lets an earlier test win" title_has "test 2"
push $dpad_y $full 2
pad_tap button $north 1
wait_until "emptying a row lets the first test win" title_has "test 1"

pad_tap button $east 1
pad_tap button $east 1
wait_until "with the cursor put away, the button turns the piece" title_has "T R>2"
