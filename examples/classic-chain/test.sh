#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

start_display 640x480
launch "$1"
await_color 2 2 0C0E2C
focus_window Starfall
screenshot chain-title
press Return
await game
hold Left
await_color 20 446 6EDCC8 # The basket has crossed to the edge.
screenshot chain-game
let_go Left
press Escape
await 'high scores: [0-9]+'
await_other_color 20 446 6EDCC8
screenshot chain-scores
press Return
await title
press Escape
finish 0
