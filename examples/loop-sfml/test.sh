#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

# pull KEY X...: presses a key once for each place that the knot should reach.
pull() {
  for x in "${@:2}"; do
    press "$1"
    await_color "$x" 170 FFFFFF
  done
}

start_display 640x360
launch "$1"
await tug
xdotool search --sync --name 'SFML loop' windowmove 0 0
await_color 320 170 FFFFFF
focus_window 'SFML loop'
pull a 280
pull l 320 360
screenshot sfml-tug
pull l 400 440 480
press l
await 'player 2 wins'
await_other_color 2 2 1C2036
screenshot sfml-winner
press Return
await tug
pull a 280 240 200 160
press a
await 'player 1 wins'
press Escape
finish 0 tug 'player 2 wins' tug 'player 1 wins'
