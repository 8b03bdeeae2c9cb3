#!/usr/bin/env bash
# Drives guest_probe.hpp in a real window of 320 x 180. Usage: guest_window.sh PROGRAM
# Its loop writes "own key" for each press of A that it sees by the library's own means.
# shellcheck source-path=SCRIPTDIR source=window.sh
source "$(dirname "$0")/window.sh"
need openbox wmctrl readelf

libraries=$(ldd "$1")
grep -q 'libc\.so' <<<"$libraries" || fail "ldd does not list the program's libraries"
! grep SDL <<<"$libraries" || fail "it links SDL"
! readelf --syms --wide "$1" | grep ' SDL_' || fail "it holds SDL"

start_display 800x600
openbox --config-file /dev/null >/dev/null 2>&1 &
started+=($!)
eventually "the window manager" wmctrl -m >/dev/null 2>&1

# The sound card is a pipe, whose reader keeps the start.
mkfifo "$scratch/card"
echo "pcm.default { type file; file \"$scratch/card\"; slave.pcm { type null } }" >"$ALSA_CONFIG_PATH"
{ tr -d '\0' | { head -c 9600 >"$scratch/heard" && cat >/dev/null; }; } <"$scratch/card" &
started+=($!)

launch "$1" --data-dir "$scratch/data"
window=$(xdotool search --sync --onlyvisible --name Probe)
wmctrl -i -r "$window" -e 10,100,100,-1,-1
await_color 110 110 2060A0
focus_window Probe

# Escape is a key like any other, and text is off until it is asked for.
press Escape a
await 'key a'
eventually "the game's own key" grep -qx 'own key' "$output"
! grep '^text' "$output" || fail "text came before it was asked for"
press t
await 'key t'
press x
await 'text x'
! grep '^text t' "$output" || fail "the key that asked for text was typed"
xdotool mousemove --window "$window" 100 50 mousedown 3
await 'right 50 25'
xdotool mouseup 3

press b
await 'size 800 600'
await_color 790 300 2060A0
await_color 400 10 000000
focus_window Probe
press w
await 'size 400 400'
focus_window Probe

# The camera turns further than the window is wide. It may miss the first motion.
press c
await 'key c'
nudged() { xdotool mousemove_relative 0 1 && has_new_line 'turn 0 [0-9]+'; }
eventually "the capture" nudged
for _ in 1 2 3 4 5 6; do
  xdotool mousemove_relative 120 0
  await 'turn 120 [0-9]+'
done
press f s
await 'key s'

has_sounded() { [[ $(stat -c %s "$scratch/heard" 2>/dev/null) == 9600 ]]; }
eventually "sound" has_sounded

wmctrl -c Probe
finish 0
