#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"
export XDG_DATA_HOME=$scratch/data

start_display 640x480
launch "$1"
await_color 2 2 468CDC
focus_window Clicker
press space
await 'count 1'
press Escape
await_other_color 2 2 468CDC
screenshot own-pause
press Escape
await_color 2 2 468CDC
press Escape
await_other_color 2 2 468CDC
press Up Return
finish 0 'best 0' 'count 1' paused resumed paused

printf '[game]\nnight = true\n' >"$XDG_DATA_HOME/org.example.clicker/settings.toml"
launch "$1"
await_color 2 2 121A34
kill -TERM "$program_pid"
finish 0 'best 1'
