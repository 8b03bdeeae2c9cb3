#!/usr/bin/env bash
# Plays the demo in a real window with real key presses. Usage: window.sh PROGRAM
# shellcheck source-path=SCRIPTDIR source=../support/window.sh
source "$(dirname "$0")/../support/window.sh"

saw() { await "[0-9]+ $1"; }

# A small window keeps a software renderer at full speed.
mkdir "$scratch/data"
printf '[video]\nwidth = 640\nheight = 360\n' >"$scratch/data/settings.toml"
start_display 640x360
export LC_ALL=C.UTF-8 LANG=C.UTF-8 LANGUAGE=en
# SDL writes what the sound card would get to a file.
export SDL_AUDIODRIVER=disk SDL_AUDIO_DRIVER=disk
export SDL_DISKAUDIOFILE=$scratch/sound SDL_AUDIO_DISK_OUTPUT_FILE=$scratch/sound
launch "$1" --trace - --seed 1 --data-dir "$scratch/data"

saw "enter Intro"
saw "enter Title"
faded_in
focus_window Limelight
screenshot title
[[ $(xprop -name Limelight -len 16 -f _NET_WM_ICON 32c _NET_WM_ICON) == *"= 256, 256"* ]] ||
  fail "the window has no icon"
press Return
saw "enter Play"
press Escape
saw "pause Play"
saw "enter Pause"
screenshot pause
press Escape
saw "resume Play"

# Serve, and run from the ball. Losing takes 20 game seconds, which a busy machine stretches.
press space
hold Left
deadline=$((SECONDS + 300))
until has_new_line "[0-9]+ enter GameOver"; do
  ! has_ended || fail "the demo ended"
  ((SECONDS < deadline)) || fail "the game was never lost"
  sleep 0.2
done
let_go Left
faded_in
screenshot game-over

press Return
saw "enter NameEntry"
faded_in
xdotool type "Zoe"
press Return
saw "enter HighScores"
faded_in
press Escape
saw "(enter|resume) Title"
faded_in
press Up Return
finish 0
grep -q '"Zoe"' "$scratch/data/scores.toml" || fail "the score was not kept"
(($(tr -d '\0' <"$scratch/sound" | wc -c) > 100000)) || fail "nothing was heard"
