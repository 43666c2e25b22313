#!/usr/bin/env bash
# Opens a built Linux app's real window under Xvfb, with default settings, and closes it again.
# `self-test` draws with SDL's dummy driver, so it cannot see a clash with the system's OpenGL.
#
#   linux-window-test.sh PROGRAM
set -euo pipefail
[ -n "${WINDOW_TEST_HAS_DISPLAY:-}" ] ||
    WINDOW_TEST_HAS_DISPLAY=1 exec xvfb-run -a -s "-screen 0 1280x800x24" "$0" "$@"

fail() {
    echo "linux-window-test: $*" >&2
    cat "$home"/logs/* >&2 2>/dev/null
    exit 1
}

home=$(mktemp -d)
env -i PATH=/nowhere DISPLAY="$DISPLAY" XAUTHORITY="${XAUTHORITY:-}" HOME="$home" \
    ROGUES_TABLE_HOME="$home" "$1" play die-race --seats human,easy &
app=$!
trap 'kill $app 2>/dev/null || true; rm -rf "$home"' EXIT

# Enter makes moves, and the game is saved with them: the window draws and takes input.
until grep -qs '"die ' "$home"/saves/*.rogue; do
    kill -0 $app 2>/dev/null || fail "the app has died"
    [ $SECONDS -lt 90 ] || fail "no move was played"
    # SDL makes its window anew when it turns to OpenGL, so this may miss.
    xdotool search --onlyvisible --pid $app windowfocus key Return 2>/dev/null || true
    sleep 0.5
done
grep -q libGL /proc/$app/maps || fail "OpenGL was not used: install Mesa"
kill -TERM $app # SDL takes it for closing the window.
wait $app || fail "the app ended with status $?"
! grep -qs . "$home"/logs/* || fail "the app logged a fault"
echo "The real window opened with OpenGL, played a move and closed."
