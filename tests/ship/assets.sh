#!/usr/bin/env bash
# A program finds its assets wherever it has been put. Usage: assets.sh SHIP_TESTS
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# finds NAME PROGRAM ASSETS: puts a copy of each there, and starts the program through a link.
finds() {
  mkdir -p "$(dirname "$2")" "$3/deep"
  cp "$program" "$2"
  printf %s "$1" >"$3/deep/where.txt"
  ln -sf "$2" "$scratch/link"
  (cd / && EXPECTED_ASSETS=$1 "$scratch/link" --gtest_filter='Assets.*' --gtest_brief=1)
}

program=$1
finds shipped "$scratch/Zoë's game/game" "$scratch/Zoë's game/assets"
finds installed "$scratch/usr/games/game" "$scratch/usr/share/ship_tests/assets"
