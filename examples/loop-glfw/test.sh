#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

# ImGui takes a click only where it has already seen the mouse.
click_button() {
  point_at 2 2
  await_other_color 225 "$1" 4296FA
  point_at 230 "$1"
  await_color 225 "$1" 4296FA
  click 230 "$1"
}

start_display 640x480
launch "$1"
await_color 400 178 294A7A # The title bar.
focus_window 'GLFW loop'
screenshot glfw-title
click_button 220
await spinning
press Escape
await paused
click_button 220
await resumed
press Escape
await paused
point_at 230 268
await_color 225 268 4296FA
screenshot glfw-pause
click_button 268
await title
click_button 268
finish 0 title spinning paused resumed paused title
