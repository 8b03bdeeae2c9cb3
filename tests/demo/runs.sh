#!/usr/bin/env bash
# Runs the demo headless, as a user would. Usage: runs.sh CHECK PROGRAM
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
check=$1
demo=$2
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

# visit DEVICE: its script enters every screen, with the same trace at any frame rate.
visit() {
  for fps in 30 60 144; do
    "$demo" --headless --seed 3 --fps $fps --script "$here/$1.script" --trace $fps.trace
  done
  diff 30.trace 60.trace
  diff 60.trace 144.trace
  for state in Intro Title LevelSelect HowToPlay Options Credits Play Pause GameOver NameEntry \
    HighScores; do
    grep -q " enter $state$" 60.trace || fail "$state was never entered"
  done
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
  keyboard) visit keyboard ;;
  gamepad) visit gamepad ;;
  round_trip) round_trip ;;
  *) fail "there is no check named $check" ;;
esac
