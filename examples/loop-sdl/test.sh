#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"
game=("$1" --data-dir "$scratch/data" --trace -)

start_display 640x480
launch "${game[@]}" --record "$scratch/run.rec"
await '[0-9]+ enter Title'
await_other_color 320 240 000000
focus_window 'SDL loop'
screenshot sdl-title
press Return
await_color 320 380 FFC850

# Captured, the mouse goes on moving the hero, wherever the pointer began.
point_at 630 100
moves_right() {
  xdotool mousemove_relative 40 0
  has_color 630 380 FFC850
}
eventually "the hero to follow the mouse" moves_right
screenshot sdl-play
press Escape
await '[0-9]+ enter Pause'
await_other_color 2 470 3C8764
screenshot sdl-pause
press Escape
await_color 630 380 FFC850
kill -TERM "$program_pid"
finish 0

mapfile -t recorded <"$output"
launch "${game[@]}" --replay "$scratch/run.rec" --headless
finish 0 "${recorded[@]}"
launch "$1" --explore 300
finish 0
