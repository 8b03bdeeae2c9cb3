#!/usr/bin/env bash
# ship PLATFORM [FOLDER]: pack the demo, or the game there, for web, windows or linux, in dist/
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/sources.sh
source scripts/lib/sources.sh

[[ $# -le 2 && ${1:-} =~ ^(web|windows|linux)$ ]] ||
  die "name the platform to ship for: ./dev ship web, windows or linux"
game=()
if (($# == 2)); then
  game=("$(cd "$caller_dir" && cd -- "$2" 2>/dev/null && pwd)") || die "there is no folder $2"
fi

# HarfBuzz's package saves building the program that cuts the fonts down.
need @compiler libharfbuzz-dev
# shellcheck disable=SC1090 # Each is checked by itself.
source "scripts/lib/ship_$1.sh"
"need_to_ship_$1"
fill_source_cache
cmake -P cmake/ship.cmake "$1" ${game[@]+"${game[@]}"}
