#!/usr/bin/env bash
# The demo is the same game on another back end. Usage: other_backend.sh DEMO PROGRAM
# PROGRAM plays the tour in a real window, to the trace and the look of DEMO. Each replays the other's
# recording. With SCREENSHOTS set to a folder, the pictures of both are kept there.
# shellcheck source-path=SCRIPTDIR source=../support/window.sh
source "$(dirname "$0")/../support/window.sh"
need convert compare

tour=$(cd "$(dirname "$0")/../../demo" && pwd)/tour.script
demo=$(realpath "$1")
other=$(realpath "$2")
start_display 1920x1080
export LC_ALL=C.UTF-8 LANG=C.UTF-8 LANGUAGE=en

# run FOLDER PROGRAM FLAG...: leaves the trace and any screenshots in a new folder.
run() {
  mkdir "$scratch/$1"
  (cd "$scratch/$1" && "${@:2}" --data-dir data --trace trace >"$output" 2>&1) || fail "the run '$1' failed"
}

# Renderers smooth edges and round colours in their own ways, so this compares blocks of 8 x 8 pixels.
look_alike() {
  local blocks
  blocks=$(convert "$1" "$2" -scale 12.5% miff:- | compare -metric AE -fuzz 6% - null: 2>&1) || true
  echo "$(basename "$1") and $(basename "$2"): $blocks blocks differ"
  [[ $blocks =~ ^[0-9]+$ ]] && ((blocks <= 20))
}

run expected "$demo" --headless --seed 1 --script "$tour" --record run.rec
# A script takes the same ticks at any frame rate, and few frames spare a software driver.
run played "$other" --fps 10 --seed 1 --script "$tour" --record run.rec
run replayed-by-other "$other" --headless --replay ../expected/run.rec
run replayed-by-demo "$demo" --headless --replay ../played/run.rec

cd "$scratch"
grep -q ' enter Credits$' expected/trace || fail "the tour did not reach the credits"
for folder in played replayed-by-other replayed-by-demo; do
  diff expected/trace $folder/trace || fail "the trace in '$folder' differs"
done

unlike=()
for picture in expected/*.png; do
  name=$(basename "$picture")
  [[ -z ${SCREENSHOTS:-} ]] || convert "$picture" "played/$name" +append "$SCREENSHOTS/$name"
  look_alike "$picture" "played/$name" || unlike+=("$name")
done
((${#unlike[@]} == 0)) || fail "these look different: ${unlike[*]}"
! look_alike expected/04-serve.png played/05-play.png || fail "two moments of play pass for one"
