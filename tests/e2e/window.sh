#!/usr/bin/env bash
# Under a window manager, the window keeps its minimum size, goes full screen and back, and closes.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

need openbox wmctrl

# Going full screen makes a new window, so look for it each time.
has_size() { find_window && xdotool getwindowgeometry "$window" 2>/dev/null | grep -q "Geometry: $1"; }
has_focus() { [[ $(xdotool getwindowfocus 2>/dev/null) == "$window" ]]; }

start_display
# It announces itself before it is ready, and may overlook a window that opens in between.
openbox --sm-disable --startup "touch $scratch/managing" >/dev/null 2>&1 &
started+=($!)
wait_until "the window manager is up" test -e "$scratch/managing"
use_light_settings
start_game lab --rules "$(dirname "$0")/bar.json"
wait_until "the Lab opens on the rules that were asked for" title_has "Kick Lab: Bar"

xdotool windowsize "$window" 1000 700
wait_until "the window resizes" has_size 1000x700
xdotool windowsize "$window" 500 400
wait_until "it keeps its minimum size" has_size 800x600

tap F11
wait_until "F11 fills the screen" has_size 1280x1024
wait_until "the full screen has the focus" has_focus
tap F11
wait_until "F11 brings the window back" has_size 800x600

closing=$game
game=
wmctrl -i -c "$window"
wait_until "closing the window ends the game" has_ended "$closing"
wait "$closing" || fail "the exit status is $?"
[[ ! -s $scratch/game.log ]] || fail "it wrote to the terminal"
