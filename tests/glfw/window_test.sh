#!/usr/bin/env bash
# Drives probe.cpp in a real window. Usage: window_test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../support/window.sh
source "$(dirname "$0")/../support/window.sh"
need openbox wmctrl readelf

libraries=$(ldd "$1")
grep -q libglfw <<<"$libraries" || fail "ldd does not list the program's libraries"
! grep SDL <<<"$libraries" || fail "it links SDL"
! readelf --syms --wide "$1" | grep ' SDL_' || fail "it holds SDL"

launch env -u DISPLAY -u WAYLAND_DISPLAY "$1"
finish 1
grep -q 'entracte: glfw::Host was given no window' "$scratch/errors" || fail "no message"

start_display 800x600
openbox --config-file /dev/null >/dev/null 2>&1 &
started+=($!)
eventually "the window manager" wmctrl -m >/dev/null 2>&1

mkdir "$scratch/data"
echo '03000000ffff0000ffff000000000000,Made up,a:b0,b:b1,' >"$scratch/data/gamecontrollerdb.txt"
launch "$1" --data-dir "$scratch/data"
window=$(xdotool search --sync --onlyvisible --name Probe)
wmctrl -i -r "$window" -e 10,100,100,-1,-1
await_color 110 110 2060A0
focus_window Probe

# The game's callbacks, set before and after the host. Text is off until it is asked for.
press a F2
await "the game's key"
await "clipboard ''"
press F1 F3 F2
await "clipboard 'Zoë'"
press b
await 'text b'
! grep 'text a' "$output" || fail "text came before it was asked for"
xdotool mousemove --window "$window" 100 50 click 1
await "the game's button"
await 'click 50 25'

press F4
await shown
await 'size 800 600'
await_color 790 300 2060A0
await_color 400 10 000000
press F5
await 'not shown'
await 'size 320 180'
press F6
await 'size 400 400'

# Motion is in the mouse's own counts, and that under the menu is lost.
press F7
await captured
xdotool mousemove_relative 900 7
await 'turn 900 7'
press F8
await free
point_at 250 150
point_at 20 20
press Escape
await captured
xdotool mousemove_relative -- -3 4
await 'turn -3 4'
(($(grep -c ^turn "$output") == 2)) || fail "the camera jumped"
xdotool windowminimize "$window"
await free
xdotool windowactivate "$window"
await captured

press F10
await refused
wmctrl -i -c "$window"
finish 0
[[ ! -s $scratch/errors ]] || fail "there were errors"

# The sound card is a pipe, whose reader keeps the first tenth of a second.
mkfifo "$scratch/card"
echo "pcm.default { type file; file \"$scratch/card\"; slave.pcm { type null } }" >"$ALSA_CONFIG_PATH"
{ head -c 38400 >"$scratch/heard" && cat >/dev/null; } <"$scratch/card" &
started+=($!)

launch "$1" --data-dir "$scratch/data"
focus_window Probe
press F9
has_sounded() { [[ $(stat -c %s "$scratch/heard" 2>/dev/null) == 38400 ]]; }
eventually "a tenth of a second of sound" has_sounded
last=$(tail -c 4 "$scratch/heard" | od -An -f)
awk -v level="$last" 'BEGIN { exit !(level > 0.1 && level < 0.26) }' || fail "the level is $last"

# The loop is left with the game still running, and the mouse captured.
press F7
await captured
hold F11
finish 0
[[ ! -s $scratch/errors ]] || fail "there were errors"
