#!/usr/bin/env bash
# What entracte_game and shipping say of wrong arguments. Usage: arguments.sh CMAKE
set -euo pipefail
cmake=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# refuses TEXT ARGUMENT...: CMake fails with that text.
refuses() {
  local output
  if output=$("$cmake" "${@:2}" 2>&1) || [[ $(tr -s ' \n' ' ' <<<"$output") != *"$1"* ]]; then
    echo "Failed: expected '$1', not: $output"
    exit 1
  fi
}

# game_refuses TEXT ARGUMENTS
game_refuses() {
  cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(game NONE)
include("$root/cmake/game.cmake")
add_custom_target(game)
entracte_game(game $2)
END
  refuses "$1" -S . -B build
}

echo "not a picture" >text.png
game_refuses "there is no assets folder" "ASSETS art"
game_refuses "there is no icon" "ICON icon.png"
game_refuses "text.png is not a PNG file" "ICON text.png"
game_refuses "must be a square of at most 256 x 256" "ICON \"$root/docs/images/demo.png\""
game_refuses "not: ASSET;art" "ASSET art"

refuses "web, windows or linux" -P "$root/cmake/ship.cmake" amiga
refuses "has no CMakeLists.txt" -P "$root/cmake/ship.cmake" linux nowhere
