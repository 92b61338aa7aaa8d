#!/usr/bin/env bash
# Runs window_bench on a display, and with player's folders, of its own.
#
# Usage: run.sh WINDOW_BENCH [PART...]
# shellcheck source=tests/e2e/harness.sh
source "$(dirname "$0")/../../../tests/e2e/harness.sh"

display_size=${KICKWELL_BENCH_WINDOW-}
start_display >/dev/null
"$@"
