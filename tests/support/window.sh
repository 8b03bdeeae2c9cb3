# shellcheck shell=bash
# For tests that drive a program in a real window, on a private X server. Source it.
# Nothing here sleeps for a fixed time: each step waits for something that it can see.
# With SCREENSHOTS set to a folder, `screenshot` keeps its pictures there.
set -eu

# Skips the test, with status 77, unless all these programs are installed.
need() {
  for tool in "$@"; do
    command -v "$tool" >/dev/null || { echo "Skipped: $tool is not installed." && exit 77; }
  done
}
need Xvfb xdotool import

scratch=$(mktemp -d)
output=$scratch/output
started=()
lines_seen=0

clean_up() {
  ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
  [[ -z ${program_pid:-} ]] || kill -KILL "$program_pid" 2>/dev/null || true
  wait 2>/dev/null
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
  echo "Failed: $*. The program wrote:"
  cat "$output" "$scratch/errors" 2>/dev/null
  exit 1
}

# eventually WHAT COMMAND...: repeats a command until it succeeds, for a minute at most.
eventually() {
  local what=$1 deadline=$((SECONDS + 60))
  shift
  until "$@"; do
    if [[ -n ${program_pid:-} ]] && has_ended; then
      "$@" && return
      fail "the program ended while the test waited for $what"
    fi
    ((SECONDS < deadline)) || fail "gave up waiting for $what"
    sleep 0.05
  done
}

# start_display WIDTHxHEIGHT
start_display() {
  rm -f "$scratch/display"
  Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset \
    3>"$scratch/display" 2>/dev/null &
  started+=($!)
  eventually "the X server" test -s "$scratch/display"
  DISPLAY=":$(cat "$scratch/display")"
  export DISPLAY SDL_VIDEODRIVER=x11 SDL_VIDEO_DRIVER=x11 SDL_AUDIODRIVER=dummy SDL_AUDIO_DRIVER=dummy
  # There is no sound server, and no sound card until a test writes one to this file.
  unset PULSE_SERVER
  export XDG_RUNTIME_DIR=$scratch ALSA_CONFIG_PATH=$scratch/alsa.conf
  : >"$ALSA_CONFIG_PATH"
  # The system's X and OpenGL libraries never free some of their memory.
  export ASAN_OPTIONS=${ASAN_OPTIONS:+$ASAN_OPTIONS:}detect_leaks=0
  unset WAYLAND_DISPLAY
}

# launch PROGRAM ARGUMENT...
launch() {
  : >"$output"
  lines_seen=0
  "$@" >"$output" 2>"$scratch/errors" &
  program_pid=$!
}

has_new_line() {
  local found
  found=$(tail -n "+$((lines_seen + 1))" "$output" | grep -n -m 1 -x -E -- "$1") || return 1
  lines_seen=$((lines_seen + ${found%%:*}))
}

# await PATTERN: waits for a whole line of output, after the one last awaited.
await() { eventually "the line '$1'" has_new_line "$1"; }

# color_at X Y: such as FF8000.
color_at() {
  import -silent -window root -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tx1 | tr -d ' \n' | tr a-f A-F
}
has_color() { [[ $(color_at "$1" "$2") == "$3" ]]; }
lacks_color() { ! has_color "$@"; }

# await_color X Y RRGGBB, and await_other_color for any but that.
await_color() { eventually "the colour $3 at $1,$2" has_color "$@"; }
await_other_color() { eventually "another colour than $3 at $1,$2" lacks_color "$@"; }

# focus_window TITLE. Wait for the first frame before this: SDL may replace its window until then.
focus_window() {
  eventually "the window '$1'" xdotool search --onlyvisible --name "$1" windowfocus --sync
}

press() { xdotool key "$@"; }
# A menu takes no key while a fade hides it.
faded_in() { sleep 2; }
hold() { xdotool keydown "$@"; }
let_go() { xdotool keyup "$@"; }
point_at() { xdotool mousemove "$1" "$2"; }
click() { xdotool mousemove "$1" "$2" click 1; }

screenshot() { [[ -z ${SCREENSHOTS:-} ]] || import -silent -window root "$SCREENSHOTS/$1.png"; }

has_ended() { ! kill -0 "$program_pid" 2>/dev/null; }

# finish STATUS [LINE...]: waits for the program to end with that status and, if any lines are given,
# to have written exactly those.
finish() {
  local wanted=$1 status=0
  shift
  eventually "the program to end" has_ended
  wait "$program_pid" || status=$?
  program_pid=
  ((status == wanted)) || fail "the exit status was $status, not $wanted"
  (($# == 0)) || printf '%s\n' "$@" | diff - "$output" || fail "the output differs"
}
