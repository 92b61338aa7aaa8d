#!/usr/bin/env bash
# Keys that a US keyboard lacks work, also when the layout changes while the game runs.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

# X11's codes for the places of Q and of the slash. SFML 2.5 drops them under these layouts.
declare -A code_of=([ru]=24 [fr]=61)

need setxkbmap
mkdir -p "$(dirname "$settings")"
echo '{"vsync": false, "frame_cap": 30,
       "controls": {"keys": {"pause": ["q", "period", "slash"]}}}' >"$settings"
start_display
start_game play --mode zen

for layout in "${!code_of[@]}"; do
    wait_until "the game is on" title_has Playing
    setxkbmap "$layout"
    go_to Paused "${code_of[$layout]}"
    tap Return
done
