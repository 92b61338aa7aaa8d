#!/usr/bin/env bash
# Real keys move real pixels, losing the focus pauses, a window in the background is repainted, and
# the clipboard is shared with other programs.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

need xlogo xclip

is_covered() { [[ $(import -silent -window root -crop 1x1+20+20 -depth 8 txt:-) == *"#FF00FF"* ]]; }
is_repainted() { ! is_covered; }
is_watching() { title_has Watching || title_has "End of replay"; }

# Prints the pages of the fumen on the clipboard.
clipboard_pages() { "$kickwell" fumen decode "$(timeout 20 xclip -selection clipboard -out)"; }
clipboard_holds() { [[ $(clipboard_pages 2>/dev/null) == *"$1"* ]]; }

# SFML waits a second for the clipboard's owner, which a busy machine may not give it.
has_pasted() { title_has "piece 1" || { tap v && false; }; }

start_display
start_bar_game

tap Left
wait_until "Left moves the piece left" bar_moved_left
remember_bar
tap Right
wait_until "Right moves the piece right" bar_moved_right
tap Up
wait_until "Up rotates the piece" bar_stands_upright
remember_bar
tap space
wait_until "Space drops the piece" bar_was_dropped

focus_elsewhere
wait_until "losing the focus pauses" is_paused
xlogo -geometry 40x40+0+0 -bg magenta -fg magenta 2>/dev/null &
started+=($!)
wait_until "another window covers a corner" is_covered
stop "${started[-1]}"
wait_until "the corner is repainted" is_repainted
focus_game
go_to Playing Return
stop_game

# The way to practice leads through the viewer, so that `replay watch` is tried too.
start_game replay watch "$(dirname "$0")/../replays/revision-1/guideline.json"
wait_until "the viewer opens" is_watching
go_to "Replay at piece" comma
go_to "Replay at piece 1" Home
go_to "From this moment" Tab
go_to Practice Down Return
go_to "piece 2" space
echo '{"pages": [{"board": ["X.XXXXXXXX"]}]}' | "$kickwell" fumen encode >"$scratch/code"
xclip -selection clipboard -quiet "$scratch/code" >/dev/null 2>&1 &
started+=($!)
owner=$!
wait_until "another program has a fumen on the clipboard" clipboard_holds "X.XXXXXXXX"
wait_until "V pastes it" has_pasted
tap f
wait_until "the game has taken the clipboard over" has_ended "$owner"
wait_until "its position is the pasted one" clipboard_holds "X.XXXXXXXX"
