#!/usr/bin/env bash
# What the game really plays holds the melody's pitches in order. With no audio device it plays on,
# without a flood of messages.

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

recorded_bytes() { stat -c %s "$recording"; }
has_recorded() { (($(recorded_bytes) >= $1)); }

start_display

# The recording driver, given no file, is a device that fails to open.
export ALSOFT_DRIVERS=wave ALSOFT_CONF=/dev/null
start_bar_game
tap Left
wait_until "the piece moves" bar_moved_left
(($(wc -l <"$scratch/game.log") < 10)) || fail "it keeps complaining"
stop_game

# A busy machine leaves gaps in the recording, so listen until the whole strain has been heard.
has_heard_melody() {
    has_recorded "$enough" || return
    enough=$(($(recorded_bytes) + 5 * bytes_a_second))
    cp "$recording" "$scratch/so-far.wav"
    "$helper" "$scratch/so-far.wav"
}
ALSOFT_CONF=$scratch/alsoft.conf
start_bar_game
wait_until "the device is open" test -s "$recording"
enough=$(($(recorded_bytes) + 17 * bytes_a_second))
wait_until "the melody is in the recording" has_heard_melody
