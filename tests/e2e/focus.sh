#!/usr/bin/env bash
# Losing the focus pauses the game, and lets go of a key whose release it never sees. In the
# background, the window still repaints what another has covered.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

is_covered() { [[ $(import -silent -window root -crop 1x1+20+20 -depth 8 txt:-) == *"#FF00FF"* ]]; }
is_repainted() { ! is_covered; }

start_display
start_bar_game

xdotool keydown Left
wait_until "the held key moves the piece" bar_moved_left
focus_elsewhere
wait_until "losing the focus pauses" is_paused
xdotool keyup Left

xlogo -geometry 40x40+0+0 -bg magenta -fg magenta 2>/dev/null &
started+=($!)
wait_until "another window covers a corner" is_covered
stop "${started[-1]}"
wait_until "the corner is repainted" is_repainted

focus_game
tap Return
wait_until "Enter resumes" is_playing
remember_bar
tap Right
wait_until "Right moves the piece right" bar_moved_right
sleep 0.5 # Long enough for a stuck key to pull it back.
bar_moved_right || fail "Left is still held"
