#!/usr/bin/env bash
# A finished game opens from the results, the browser, the records and the command line, and the
# viewer steps, seeks and hands the game over.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

use_light_settings
echo '{"format": 1, "name": "Five", "goal": {"pieces": 5}}' >"$scratch/five.json"

start_display
start_game play --rules guideline --mode "$scratch/five.json" --seed 1
wait_until "the game begins" title_has Playing
go_to Results space space space space space
go_to "End of replay" Down Return
go_to "Replay at piece 5" comma
go_to "Replay at piece 4" Left
go_to "Replay at piece 1" Home
go_to "Replay at piece 3" Right Right

# The timeline runs across the middle of the row above the hints.
eval "$(xdotool getwindowgeometry --shell "$window")"
timeline=$((HEIGHT * 90 / 100))
xdotool mousemove --window "$window" $((WIDTH / 2)) $timeline mousedown 1 \
    mousemove --window "$window" $((WIDTH - 2)) $timeline
wait_until "dragging seeks forwards" title_has "End of replay"
xdotool mousemove --window "$window" 2 $timeline mouseup 1
wait_until "dragging seeks backwards" title_has "Replay at piece 1"

go_to "Replay at piece 4" Right Right Right
go_to "From this moment" Tab
go_to Paused Return
go_to Playing Return
go_to Results space space
stop_game

replays=("$XDG_DATA_HOME"/kickwell/replays/*.json)
((${#replays[@]} == 2)) || fail "expected two replays, found: ${replays[*]}"

# On the title screen Esc selects the last item, and the ones above it are the same in any setup.
start_game
go_to Records Escape Up Up Return
go_to "End of replay" Return Return
go_to Records Escape
go_to Replays Escape Escape Up Return
go_to "End of replay" Down Return
stop_game

start_game replay watch "${replays[0]}"
wait_until "replay watch plays to the end" title_has "End of replay"
go_to "Replay at piece 5" comma
go_to "From this moment" Tab
go_to Practice Down Return
stop_game

head -c 200 "${replays[0]}" >"$scratch/cut.json"
status=0
DISPLAY='' "$kickwell" replay watch "$scratch/cut.json" 2>"$scratch/refusal" || status=$?
((status == 1)) || fail "a replay that is cut short gave status $status"
grep -q 'cut.json:.*error' "$scratch/refusal" || fail "the refusal was: $(<"$scratch/refusal")"
