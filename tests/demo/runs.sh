#!/usr/bin/env bash
# Runs the demo headless, as a user would. Usage: runs.sh CHECK PROGRAM REHEARSE
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
check=$1
demo=$2
rehearse=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "Failed: $*"
  exit 1
}

tour() {
  "$demo" --headless --seed 1 --script "$here/../../demo/tour.script"
  pictures=$(cksum ./*.png | cut -d ' ' -f 1 | sort -u | wc -l)
  ((pictures == 11)) || fail "the tour saved $pictures different pictures"
}

# visit DEVICE CONFIRM: its script gives the same trace at any frame rate and, with a won game added,
# enters every screen. A script's loads take one tick, so Loading is left to game_test.cpp.
visit() {
  for fps in 30 144; do
    "$demo" --headless --seed 3 --fps $fps --script "$here/$1.script" --trace $fps.trace
  done
  diff 30.trace 144.trace
  "$rehearse" "$1" 3 <"$here/$1.script" >whole.script
  "$demo" --headless --seed 3 --fps 60 --script whole.script --trace 60.trace
  # The short run ends by leaving the title.
  sed '$d' 30.trace >short.trace
  head -n "$(wc -l <short.trace)" 60.trace | diff short.trace -
  for state in Intro Title LevelSelect HowToPlay Options KeepVideo Confirm Credits Play Pause \
    GameOver NameEntry HighScores Interval Victory; do
    grep -q " enter $state$" 60.trace || fail "$state was never entered"
  done

  # The demo's one message is about a save that it cannot read.
  mkdir -p data/saves
  echo damaged >data/saves/autosave.save
  printf '%s\n' "until Title" "press $2" "until Message" "press $2" "until Title" >message.script
  "$demo" --headless --data-dir data --script message.script
}

# The seed is the system's, so only the recording can bring the same game back.
round_trip() {
  "$demo" --headless --data-dir data --script "$here/keyboard.script" --record run.rec \
    --trace played.trace --screenshot played.png
  cp -R data data.before
  "$demo" --headless --data-dir data --replay run.rec --trace replayed.trace \
    --screenshot replayed.png
  "$demo" --headless --fps 144 --data-dir other --replay run.rec --trace fast.trace
  grep -q " enter GameOver$" played.trace || fail "no game was played"
  diff played.trace replayed.trace
  diff played.trace fast.trace
  cmp played.png replayed.png
  diff -r data.before data
  [[ ! -e other ]] || fail "a replay made its data folder"
}

case $check in
  tour) tour ;;
  keyboard) visit keyboard enter ;;
  gamepad) visit gamepad pad.south ;;
  round_trip) round_trip ;;
  *) fail "there is no check named $check" ;;
esac
