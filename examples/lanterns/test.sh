#!/usr/bin/env bash
# Usage: test.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../../tests/support/window.sh
source "$(dirname "$0")/../../tests/support/window.sh"

# The sky is bright ahead, and dark overhead.
red_at() { echo $((16#$(color_at "$1" "$2") >> 16)); }
looks_ahead() { (($(red_at 165 80) > 150)); }
looks_up() { xdotool mousemove_relative -- 0 -200 && (($(red_at 165 80) < 60)); }

start_display 320x180
mkdir "$scratch/data"
printf '[video]\nwidth = 320\nheight = 180\n' >"$scratch/data/settings.toml"
launch "$1" --data-dir "$scratch/data" --trace - --record "$scratch/play.rec"
await '0 enter Title'
await_other_color 300 20 000000
focus_window Lanterns
press Return
await '[0-9]+ enter Play'
eventually "the sunset" looks_ahead
screenshot lanterns-play
eventually "the sky overhead" looks_up
press Escape
await '[0-9]+ enter Pause'
screenshot lanterns-pause
kill -TERM "$program_pid"
finish 0

# The camera's angles are saved fields, so a replay checks them in each tick.
cp "$output" "$scratch/trace"
launch "$1" --replay "$scratch/play.rec" --headless --trace -
finish 0
diff "$scratch/trace" "$output" || fail "the replay differs"
