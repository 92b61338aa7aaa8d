#!/usr/bin/env bash
# What the game really plays holds the melody's pitches in order.

# shellcheck source=tests/e2e/bar.sh
source "$(dirname "$0")/bar.sh"

recording=$scratch/recording.wav
bytes_a_second=$((44100 * 4))
cat >"$scratch/alsoft.conf" <<END
[general]
channels=stereo
sample-type=int16
frequency=44100
[wave]
file=$recording
END
export ALSOFT_DRIVERS=wave ALSOFT_CONF=$scratch/alsoft.conf

recorded_bytes() { stat -c %s "$recording"; }
has_recorded() { (($(recorded_bytes) >= $1)); }

start_display
start_bar_game
wait_until "the first strain is over" has_recorded $(($(recorded_bytes) + 15 * bytes_a_second))
stop_game
"$helper" "$recording" || fail "the melody is not in the recording"
