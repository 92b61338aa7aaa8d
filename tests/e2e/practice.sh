#!/usr/bin/env bash
# The practice room undoes and redoes, takes a queue, and exchanges fumens through the clipboard.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

clipboard_holds() {
    local code
    code=$(timeout 5 xclip -selection clipboard -out 2>/dev/null) || return 1
    "$kickwell" fumen decode "$code" 2>/dev/null | grep -qF "$1"
}

need xclip
start_display
# shellcheck disable=SC2119 # With no arguments, the game opens on its title screen.
start_game
# Esc selects the title screen's last item.
tap Escape Up Up Up Up Up Return
wait_until "the room opens" title_has "Practice: piece 1"

tap space
wait_until "Space drops a piece" title_has "piece 2"
tap u
wait_until "U takes it back" title_has "piece 1"
tap y
wait_until "Y plays it again" title_has "piece 2"

echo '{"pages": [{"board": ["XXXX..XXXX", "XXXX..XXXX", "X.XXXXXXXX"]}]}' | "$kickwell" fumen encode >"$scratch/code"
xclip -selection clipboard -quiet "$scratch/code" >/dev/null 2>&1 &
started+=($!)
wait_until "the clipboard has a fumen" clipboard_holds "X.XXXXXXXX"
tap v
wait_until "V pastes it" title_has "piece 1"

tap q
wait_until "Q asks for the queue" title_has "Queue"
tap o t i Return
wait_until "Enter applies it" title_has "piece 1"
tap space
wait_until "the queue's first piece drops" title_has "piece 2"
tap f
wait_until "F copies the position" clipboard_holds "(T)I"
if clipboard_holds "XXXX..XXXX"; then fail "the O did not clear its two rows"; fi
clipboard_holds "X.XXXXXXXX" || fail "the pasted stack was lost"

tap r
wait_until "R retries" title_has "piece 1"

# A stroke holds up the game, so it must end although its button comes up under the menu.
eval "$(xdotool getwindowgeometry --shell "$window")"
xdotool mousemove --window "$window" $((WIDTH / 2 - 20)) $((HEIGHT / 2)) mousedown 1
go_to Tools Escape
xdotool mouseup 1
go_to "piece 1" Escape
go_to "piece 2" space
stop_game
[[ ! -e $XDG_DATA_HOME/kickwell/records.json ]] || fail "practice touched the records"
