#!/usr/bin/env bash
# The bot plays in the window, alone and as an opponent, and its games are ordinary replays.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

# Only a player that steers can clear lines.
echo '{"format": 1, "name": "Two", "goal": {"lines": 2}}' >"$scratch/solo.json"
echo '{"format": 1, "name": "Race", "players": 2, "goal": {"lines": 2}}' >"$scratch/race.json"

replays=$XDG_DATA_HOME/kickwell/replays
replay_is_saved() { compgen -G "$replays/*.json" >/dev/null; }

# finish_game ARGUMENT...
finish_game() {
    rm -rf "$replays"
    start_game play --seed 1 "$@"
    wait_until "the game is finished" title_has Results
    wait_until "its replay is saved" replay_is_saved
    stop_game
    "$kickwell" replay verify "$replays"/*.json >"$scratch/verdict" || fail "the replay differs"
    grep -q 'lines [2-9]' "$scratch/verdict" || fail "no lines were cleared: $(<"$scratch/verdict")"
}

mkdir -p "$(dirname "$settings")"
echo '{"format": 1, "vsync": false, "frame_cap": 30, "bot_level": 4, "versus_rounds": 1}' >"$settings"
start_display
finish_game --mode "$scratch/solo.json" --bot 4
finish_game --mode "$scratch/race.json"
