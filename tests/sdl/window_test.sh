#!/usr/bin/env bash
# Usage: window_test.sh WINDOW_PROBE
# shellcheck source-path=SCRIPTDIR source=../support/window.sh
source "$(dirname "$0")/../support/window.sh"
probe=("$1" --data-dir "$scratch/data" --trace -)

# With no display, the game says what to do. A machine's own console could serve as one.
if [[ ! -e /dev/dri ]]; then
  launch env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER \
    -u SDL_VIDEO_DRIVER "${probe[@]}" --ticks 1
  finish 1
  grep -q -- --headless "$scratch/errors" || fail "there was no advice"
fi

start_display 640x640
launch "${probe[@]}" --record "$scratch/run.rec"
await_color 320 320 00FF00
focus_window 'Window probe'

# Keys give no text until a state asks for it.
press a
await 'key a'
press F1
await 'key f1'
press b
await 'text b'
! grep -q 'text a' "$output" || fail "text input was on from the start"
grep -q raw "$scratch/errors" || fail "no raw event came"

# In a letterboxed window, a click hits what is drawn there.
xdotool search --onlyvisible --name 'Window probe' windowmove 0 0 windowsize 640 640
await 'size 640 640'
await_color 5 145 00FF00
await_color 320 135 000000
click 200 240
await 'click 100 50'

press Escape
await '[0-9]+ enter Pause'
press Escape
await '[0-9]+ resume Probe'

is_stopped() { [[ $(ps -o stat= -p "$program_pid") == T* ]]; }
kill -TSTP "$program_pid"
await Suspending
eventually "the game to stop" is_stopped
kill -CONT "$program_pid"
await Resuming
kill -TERM "$program_pid"
await Terminating
finish 0

# The run replays headless and in a window.
mapfile -t recorded <"$output"
launch "${probe[@]}" --replay "$scratch/run.rec" --headless
finish 0 "${recorded[@]}"
launch "${probe[@]}" --replay "$scratch/run.rec" --fps 30
finish 0 "${recorded[@]}"

# So does one that was killed.
launch "${probe[@]}" --record "$scratch/killed.rec"
await_color 320 320 00FF00
focus_window 'Window probe'
press Escape
await '[0-9]+ enter Pause'
kill -KILL "$program_pid"
finish 137
paused=$(grep 'enter Pause' "$output")
launch "${probe[@]}" --replay "$scratch/killed.rec" --headless
await "$paused"
finish 0

# A script gives the same trace in a window as headless.
printf 'wait 5\npress escape\nwait 3\npress escape\n' >"$scratch/script"
launch "${probe[@]}" --script "$scratch/script" --headless
finish 0
mapfile -t headless <"$output"
launch "${probe[@]}" --script "$scratch/script"
finish 0 "${headless[@]}"

# SDL 3 leaves it to the game to make its window larger on a display that is scaled.
if [[ $("$1" --version) == *SDL3* ]]; then
  launch env SDL_VIDEO_X11_SCALING_FACTOR=1.5 "${probe[@]}"
  await_color 90 320 00FF00
  await_color 70 320 000000
  kill -TERM "$program_pid"
  finish 0
fi

# A game can draw with OpenGL instead.
launch env OPENGL=3 "${probe[@]}" --screenshot "$scratch/gl.png"
await_color 320 320 0000FF
await_color 460 320 FF0000
kill -INT "$program_pid" # Ignored in a background job, so the game must leave it ignored.
focus_window 'Window probe'
press c
await 'key c'
kill -TERM "$program_pid"
finish 0
[[ $(convert "$scratch/gl.png" -crop 1x1+9+9 -depth 8 rgb:- | od -An -tx1) == ' 00 00 ff' ]] ||
  fail "the OpenGL screenshot is wrong"

# A context that is too old for the Canvas still serves such a game, also headless.
launch env OPENGL=2 MESA_GL_VERSION_OVERRIDE=2.1 "${probe[@]}" --headless --ticks 3 --screenshot "$scratch/old.png"
finish 0
[[ $(convert "$scratch/old.png" -crop 1x1+9+9 -depth 8 rgb:- | od -An -tx1) == ' 00 00 ff' ]] ||
  fail "the screenshot of OpenGL 2.1 is wrong"

# A host draws with a context that the game has made, and polls if the game does not.
launch env OWN_CONTEXT=1 "${probe[@]}"
await_color 320 320 00FF00
await_color 320 170 000000
focus_window 'Window probe'
press d
await 'key d'
kill -TERM "$program_pid"
finish 0

# A classic game on OpenGL has the screens, and hears of a size that changed under one.
launch env CLASSIC=fixed XDG_DATA_HOME="$scratch/data" "$1"
await 'one size'
kill -TERM "$program_pid"
finish 0
launch env CLASSIC=resizable XDG_DATA_HOME="$scratch/data" "$1"
await 'any size'
await_color 165 165 0000FF
focus_window 'Window probe'
press a
await paused
is_dimmed() { [[ $(color_at 165 165) =~ ^[01].[01].[3-9A]. && $(color_at 165 475) =~ ^[3-9A].[01].[0-2]. ]]; }
eventually "the dimmed game under the menu" is_dimmed
screenshot classic-opengl
xdotool search --onlyvisible --name 'Window probe' windowsize 400 400
await_other_color 540 540 000000
press Escape
await resumed
await 'size 400 400'
await_color 165 165 0000FF
press a
await paused
eventually "the menu again" lacks_color 165 165 0000FF
kill -TERM "$program_pid"
finish 0

# Minimising and closing need a window manager.
need openbox wmctrl
openbox >/dev/null 2>&1 &
started+=($!)
has_manager() { wmctrl -m >/dev/null 2>&1; }
eventually "the window manager" has_manager
launch env COUNT_DRAWS=1 "${probe[@]}"
await_color 320 320 00FF00
xdotool search --onlyvisible --name 'Window probe' windowminimize
await hidden
await 'draws 0'
wmctrl -a 'Window probe'
await shown
await 'draws [1-9][0-9]*'
wmctrl -c 'Window probe'
finish 0
