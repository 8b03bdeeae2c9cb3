#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"
export XDG_DATA_HOME=$scratch/data

start_display 640x480
launch "$1"
await 'faded in'
await_color 2 2 241E54
focus_window Balloon
screenshot engine-intro
press space
await_color 2 2 468CDC
screenshot engine-play
press Escape
await_color 2 2 121A34
screenshot engine-menu
press Escape
await_color 2 2 468CDC
press Escape
await_color 220 254 E64646
press Down Return
finish 0 intro 'faded in' play 'play pauses' menu 'play resumes' 'play pauses' menu 'play ends'
