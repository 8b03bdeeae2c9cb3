#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

start_display 640x360
launch "$1" --data-dir "$scratch/data" --trace -
await '0 enter Title'
await_other_color 320 20 000000
focus_window Mine
screenshot own-backend-title
press Return
await '[0-9]+ enter Play'
await_color 200 120 FF8000 # The game's own drawing, over the Canvas's.
await_color 20 20 102040
press Escape
await '[0-9]+ enter Pause'
await_other_color 200 120 FF8000
screenshot own-backend-pause
kill -TERM "$program_pid"
finish 0
