# shellcheck shell=bash
# Sourced by each end-to-end test, which is run as `NAME.sh KICKWELL [HELPER]`. It gives the test a
# display, folders and a sound device of its own, and ends whatever it started. Nothing here sleeps
# for a fixed time, since the machine may be busy: wait_until polls for what should happen.
set -euo pipefail

kickwell=$1
helper=${2:-}
scratch=$(mktemp -d)
started=()
launcher=()
display_options=(-noreset)
server=
game=
window=
patience=${KICKWELL_E2E_PATIENCE:-180} # Seconds. It only keeps a failure from hanging.

unset DISPLAY WAYLAND_DISPLAY
export HOME=$scratch XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
export XDG_CACHE_HOME=$scratch/cache XDG_RUNTIME_DIR=$scratch
export ALSOFT_DRIVERS=null PULSE_SERVER=unix:$scratch/no-sound-server

clean_up() {
    local index
    for ((index = ${#started[@]} - 1; index >= 0; index--)); do stop "${started[index]}"; done
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 1' INT TERM

is_running() { kill -0 "$1" 2>/dev/null; }
has_ended() { ! is_running "$1"; }

# Ends one of our own background jobs, by force if it does not go when asked.
stop() {
    local tries
    jobs -rp | grep -qx "$1" || return 0
    kill "$1" 2>/dev/null || true
    for ((tries = 0; tries < 100; tries++)); do
        is_running "$1" || break
        sleep 0.05
    done
    if is_running "$1"; then kill -KILL "$1"; fi
    wait "$1" 2>/dev/null || true
}

# With KICKWELL_E2E_SHOTS set to a folder, a failure leaves a picture of the screen there.
fail() {
    echo "FAILED: $*" >&2
    if [[ -s $scratch/game.log ]]; then tail -n 20 "$scratch/game.log" >&2; fi
    if [[ -n ${KICKWELL_E2E_SHOTS:-} && -n ${DISPLAY:-} ]]; then
        import -window root "$KICKWELL_E2E_SHOTS/$(basename "$0" .sh).png"
    fi
    exit 1
}

need() {
    local tool
    for tool in "$@"; do command -v "$tool" >/dev/null || fail "$tool is not installed"; done
}

# wait_until DESCRIPTION COMMAND...
wait_until() {
    local description=$1 deadline=$((SECONDS + patience))
    shift
    until "$@"; do
        [[ -z $game ]] || is_running "$game" || fail "the game ended before $description"
        ((SECONDS < deadline)) || fail "gave up waiting until $description"
        sleep 0.05
    done
    echo "ok: $description"
}

start_display() {
    need Xvfb xdotool import
    rm -f "$scratch/display"
    Xvfb -displayfd 3 -screen 0 "${display_size:-1280x1024}x24" -nolisten tcp "${display_options[@]}" \
        3>"$scratch/display" 2>"$scratch/display.log" &
    server=$!
    started+=("$server")
    wait_until "the display is up" test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

find_window() { window=$(xdotool search --onlyvisible --name '^Kickwell' 2>/dev/null); }

focus_game() { xdotool windowfocus --sync "$window"; }

# Gives the focus to another program's window, off to one side.
focus_elsewhere() {
    need xlogo
    xlogo -geometry 20x20-0-0 2>/dev/null &
    started+=($!)
    timeout "$patience" xdotool search --sync --onlyvisible --name xlogo windowfocus --sync
}

launch_game() {
    "${launcher[@]}" "$kickwell" "$@" >"$scratch/game.log" 2>&1 &
    game=$!
    started+=("$game")
}

# start_game ARGUMENT...
start_game() {
    launch_game "$@"
    wait_until "the window opens" find_window
    xdotool windowmove "$window" 0 0
    focus_game
}

stop_game() {
    stop "$game"
    game=
}

# Presses and releases each key in turn. SFML takes a release and a press of one key that the server
# stamps alike for a repeat, so wait for the first press to show before pressing a key again.
tap() { xdotool key --delay 20 "$@"; }

screenshot() { import -silent -window "$window" "$1"; }

title_has() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }

settings=$XDG_CONFIG_HOME/kickwell/settings.json

# Few frames, since software draws them. Any argument is more keys, each after a comma.
# shellcheck disable=SC2120 # Most tests give none.
use_light_settings() {
    mkdir -p "$(dirname "$settings")"
    echo '{"format": 1, "vsync": false, "frame_cap": 30'"${1:-}}" >"$settings"
}

# Whether the settings, without their white space, hold this text.
saved() { [[ $(tr -d ' \n' <"$settings") == *"$1"* ]]; }

# go_to TITLE KEY...
go_to() {
    tap "${@:2}"
    wait_until "\"$1\" shows" title_has "$1"
}

# Call before start_game, with the simulated_pad program as the test's helper.
start_pad() {
    local folder
    need umockdev-wrapper
    mkfifo "$scratch/to-pad" "$scratch/from-pad"
    TMPDIR=$scratch umockdev-wrapper "$helper" <"$scratch/to-pad" >"$scratch/from-pad" &
    started+=($!)
    exec 7>"$scratch/to-pad" 8<"$scratch/from-pad"
    read -r -t 60 -u 8 folder || fail "the simulated pad did not start"
    launcher=(env "UMOCKDEV_DIR=$folder" umockdev-wrapper)
    # SFML 3 loads ALSA if it can, whose search for sound cards overflows umockdev's table.
    if [[ $(ldd "$kickwell") != *libasound* ]]; then
        touch "$scratch/libasound.so" "$scratch/libasound.so.2"
        launcher+=(env "LD_LIBRARY_PATH=$scratch${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}")
    fi
}

# Sends one command of simulated_pad.cpp, and returns once the game has read it.
pad() {
    local answer
    echo "$*" >&7
    read -r -t 60 -u 8 answer || fail "the simulated pad did not answer"
    [[ $answer == "done" ]] || fail "the game did not take \"$*\" from the pad"
}

pad_tap() {
    pad "$@"
    pad "$1" "$2" 0
}
