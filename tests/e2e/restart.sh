#!/usr/bin/env bash
# A stray press of the restart key costs neither a kept game of Zen nor a match between two people.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

has_kept_stack() { grep -qs '"piece"' "$XDG_DATA_HOME"/kickwell/positions/*.json; }

use_light_settings
start_display
start_game play --mode zen
wait_until "the game begins" title_has Playing
go_to Paused space Escape
wait_until "pausing keeps the stack" has_kept_stack
go_to Playing r
go_to Paused Escape
stop_game
has_kept_stack || fail "a restart lost the kept game before any piece was placed"

start_game
# Esc selects the title screen's last item.
go_to Versus Escape Up Up Up Up Up Up Up Return
tap Down Right Return
wait_until "the match begins" title_has Playing
go_to Paused r
