#!/usr/bin/env bash
# The settings screens change handling, bindings and the theme, and each change reaches the file.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

use_light_settings
mkdir -p "$XDG_DATA_HOME/kickwell/themes/torn"
echo '{"format": 1, "colors": {"text": 7}}' >"$XDG_DATA_HOME/kickwell/themes/torn/theme.json"

not_saved() { ! saved "$1"; }

start_display
start_game play --rules guideline --seed 1
wait_until "the game begins" title_has Playing
go_to Paused Escape
go_to Settings Down Down Return

go_to Handling Return
tap Left Left
wait_until "DAS steps by a millisecond" saved '"das":"165ms"'
go_to "Trying it out" Tab
tap Left Left Left
go_to Handling Escape
tap Down Left
wait_until "Esc leaves the board for the menu" saved '"arr":"32ms"'
saved '"das":"165ms"' || fail "playing on the board changed a setting"
go_to Settings Escape

go_to Controls Down Return
go_to "Move left" Down Down Down Down Return
go_to "Press a key" Down Return
go_to Controls j
wait_until "a second key is added" saved '"left":["left","j"]'
go_to "Move left" Return
go_to "Press a key" Return
go_to "Move left" m
wait_until "a key replaces the others" saved '"left":["m"]'
not_saved '"muted":true' || fail "the key that was being bound also muted"
go_to Controls Return
wait_until "the conflict is settled" saved '"mute":["f8"]'
tap Up Up Up Return
wait_until "the defaults come back" not_saved '"left":["m"]'
go_to Settings Escape

go_to Display Down Down Return
tap Right
wait_until "a shipped theme is chosen" saved '"theme":"paper"'
tap Left Left Down Left
wait_until "the interface shrinks" saved '"interface_scale":95'
saved '"theme":"midnight"' || fail "a broken theme was not passed over"
go_to Settings Escape
go_to Paused Escape
