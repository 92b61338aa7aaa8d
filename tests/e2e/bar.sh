# shellcheck shell=bash
# The harness, with a game of bar.json and ways to see its piece. Each check compares the box
# around all green pixels with the one that remember_bar saw.

# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/harness.sh"

x=0 y=0 width=0 height=0
old_x=0 old_y=0 old_height=0

see_bar() {
    screenshot "$scratch/shot.ppm" || return
    read -r width height x y < <(convert "$scratch/shot.ppm" \
        -fuzz 22% -fill black +opaque '#10e810' -fuzz 0 -fill white +opaque black \
        -format '%@\n' info: 2>/dev/null | tr 'x+' '  ')
    ((width > 0 && height > 0))
}

remember_bar() {
    wait_until "the piece shows" see_bar
    old_x=$x old_y=$y old_height=$height
}

bar_moved_left() { see_bar && ((x < old_x - old_height / 2)); }
bar_moved_right() { see_bar && ((x > old_x + old_height / 2)); }
bar_stands_upright() { see_bar && ((height > 2 * width)); }
# The next piece is at the top again, so the box spans the well.
bar_was_dropped() { see_bar && ((y + height > old_y + 2 * old_height)); }

is_playing() { title_has Playing; }
is_paused() { title_has Paused; }

start_bar_game() {
    need convert
    # A busy machine may stretch a tap, which must not start a slide.
    use_light_settings ', "handling": {"das": "60s"}'
    start_game play --rules "$(dirname "$0")/bar.json" --mode marathon --seed 1
    wait_until "the countdown ends" is_playing
    remember_bar
}
