#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

start_display 900x600
launch "$1" --data-dir "$scratch/data" --trace - --seed 1
await '0 enter Title'
window=$(xdotool search --sync --onlyvisible --name Coins)
xdotool windowmove "$window" 0 0
focus_window Coins
press Return
await '[0-9]+ enter Play'
screenshot raylib-transition
await_color 320 160 E62937 # The player, in raylib's RED.
hold Left
await_other_color 320 160 E62937
let_go Left
screenshot raylib-play

xdotool windowsize "$window" 900 600
await_color 770 75 00752C # The map, in DARKGREEN.
await_color 20 20 000000
screenshot raylib-resized
press Escape
await '[0-9]+ enter Pause'
await_other_color 770 75 00752C
screenshot raylib-pause
kill -TERM "$program_pid"
finish 0
