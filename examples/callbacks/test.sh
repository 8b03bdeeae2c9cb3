#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"
game=("$1" --data-dir "$scratch/data" --trace -)

launch "${game[@]}" --no-such-flag
finish 1

start_display 640x360
launch "${game[@]}" --record "$scratch/run.rec"
await_color 320 180 FFB347
focus_window Callbacks
press Escape
await '[0-9]+ enter Pause'
press Escape
await '[0-9]+ resume Play'
kill -TERM "$program_pid"
await '[0-9]+ exit Play'
finish 0

mapfile -t recorded <"$output"
launch "${game[@]}" --replay "$scratch/run.rec" --headless
finish 0 "${recorded[@]}"
