#!/usr/bin/env bash
# The Kick Lab saves a turn that `kickwell sim` checks, and tries it again when the rules are saved.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

saved=$XDG_DATA_HOME/kickwell/scenarios/mine-T-0-R-1.json
echo '{"extends": "guideline"}' >"$scratch/mine.json"

start_display
start_game lab --rules "$(realpath --relative-to=. "$scratch/mine.json")"
wait_until "the Lab opens on a late kick" title_has "T 0>R, test 5"

tap F5
wait_until "F5 saves a scenario" test -s "$saved"
"$kickwell" sim "$saved" >/dev/null || fail "sim refused the saved scenario"

echo '{"extends": "guideline", "kicks": {"jlstz": {"0>R": [[0, 0], [-1, -2]]}}}' >"$scratch/mine.json"
wait_until "saving the rules tries the turn again" title_has "T 0>R, test 2"
echo '{"extends": "guideline", "kicks": {"jlstz": {"0>R": [[0, 0]]}}}' >"$scratch/mine.json"
wait_until "without its kick the turn is refused" title_has "T 0>R, refused"
if "$kickwell" sim "$saved" >/dev/null 2>&1; then fail "sim did not notice the lost kick"; fi

has_no_turn() { ! title_has ":"; }
tap Up Up
wait_until "the arrows move the piece" has_no_turn
tap Up z
wait_until "in the open, a turn needs no kick" title_has "T 0>L, test 1"
tap Escape
wait_until "Esc opens the menu" title_has "Tools"
