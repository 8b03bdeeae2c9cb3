#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"
export XDG_DATA_HOME=$scratch/data

start_display 640x480
launch "$1"
await 'faded in'
focus_window Balloon
press space
await_color 2 2 468CDC
press Escape
await_color 230 250 E64646
# The game shows through, dimmed.
[[ $(color_at 2 2) == 2[89A]5[123]8[456] ]] || fail "the sky behind the menu is $(color_at 2 2)"
screenshot hosted-menu
press Escape
await_color 2 2 468CDC
press Escape
await_color 230 250 E64646
press Down
await_color 230 310 E64646
press Return
finish 0 intro 'faded in' play 'play pauses' menu 'play resumes' 'play pauses' menu 'play ends'
