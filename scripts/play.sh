#!/usr/bin/env bash
# play [FLAG...]: build the demo and play it; with no display, play a scripted tour
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @compiler @libraries
configure release release -DBUILD_TESTING=OFF -DENTRACTE_EXAMPLES=OFF
build release entracte-demo
demo=$root/build/release/bin/entracte-demo

has_display() {
  [[ $OSTYPE != linux* || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}${SDL_VIDEO_DRIVER:-} ]]
}

# Flags are the user's own plan, with paths from the user's folder.
if has_display || (($# > 0)); then
  cd "$caller_dir"
  exec "$demo" "$@"
fi

tour=$root/build/tour
rm -rf "$tour"
mkdir -p "$tour"
cd "$tour"
echo "There is no display, so the demo plays demo/tour.script headless. Its flow (tick, hook, state):"
"$demo" --headless --seed 1 --trace - --script "$root/demo/tour.script"
echo "The screenshots are in $tour:"
ls -- *.png
