#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

start_display 900x600
launch "$1" --data-dir "$scratch/data" --trace -
await '0 enter Title'
window=$(xdotool search --sync --onlyvisible --name 'Tug of war')
xdotool windowmove "$window" 0 0
await_other_color 20 20 000000
focus_window 'Tug of war'
screenshot sfml-title
press Return
await '[0-9]+ enter Tug'
screenshot sfml-transition
await_color 320 170 FFFFFF
press a
await_color 280 170 FFFFFF

# The picture keeps its shape, between bars.
xdotool windowsize "$window" 640 600
await_color 280 290 FFFFFF
await_color 20 20 000000
screenshot sfml-resized
press Escape
await '[0-9]+ enter Pause'
await_other_color 280 290 FFFFFF
screenshot sfml-pause
kill -TERM "$program_pid"
finish 0
