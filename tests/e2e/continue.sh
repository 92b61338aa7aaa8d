#!/usr/bin/env bash
# A Marathon that is killed in mid-game is offered by the next start, and goes on.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

data=$XDG_DATA_HOME/kickwell

# Puts pieces down at the left and at the right in turn, so many times over.
place_pairs() {
    local round
    for ((round = 0; round < $1; round++)); do
        tap Left Left Left space Right Right Right space
    done
}

has_kept_game() { compgen -G "$data/unfinished/*.json" >/dev/null; }

has_picture() { screenshot "$scratch/title.png" && (($(identify -format %k "$scratch/title.png") > 1)); }

# Of the only replay.
pieces_kept() {
    local files=("$data"/replays/*.json)
    ((${#files[@]} == 1)) || fail "there are ${#files[@]} replays"
    "$kickwell" replay verify "${files[0]}" >/dev/null || fail "the replay does not verify"
    head -n 1 "${files[0]}" | sed -n 's/.*"unfinished".*"pieces":\([0-9]*\).*/\1/p'
}

use_light_settings
start_display
start_game play --mode marathon
wait_until "the game begins" title_has Playing
place_pairs 6
wait_until "the game is kept" has_kept_game
kill -KILL "$game"
wait "$game" 2>/dev/null || true
game=
before=$(pieces_kept)
((before >= 10)) || fail "the replay has $before pieces"

start_game
wait_until "the score is counted" grep -qs '"unfinished": true' "$data/records.json"
wait_until "the title is drawn" has_picture
go_to Playing Return
place_pairs 1
go_to Paused Escape
kill -HUP "$game"
wait "$game" || fail "a hang-up did not end the game in good order"
game=
after=$(pieces_kept)
((after >= before + 2)) || fail "the game went from $before pieces to $after"
grep -q '"played": 1,' "$data/records.json" || fail "the game was not counted once"
