#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

start_display 640x480
launch "$1"
await_color 320 380 FFC850
focus_window 'SDL loop'
hold Right
await_color 630 380 FFC850
let_go Right
press space
await jump
screenshot sdl-play
press Escape
await paused
await_other_color 2 470 3C8764
screenshot sdl-pause
press Escape
await resumed
press Escape
await paused
press Return
finish 0 playing jump paused resumed paused
