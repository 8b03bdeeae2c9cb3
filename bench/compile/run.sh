#!/usr/bin/env bash
# The time to compile a file that includes the core header, beside five standard headers alone.
set -euo pipefail
include=$(cd "$(dirname "$0")/../../include" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

printf '#include <%s>\n' chrono functional memory string vector >"$work/standard.cpp"
printf '#include <%s>\n' entracte/entracte.hpp >"$work/entracte.cpp"

# They take turns, and the best of each counts.
TIMEFORMAT='%3U %3S'
for _ in {1..11}; do
  for file in standard entracte; do
    { time "${CXX:-g++}" -std=c++20 -O2 -I"$include" -c "$work/$file.cpp" -o "$work/out.o"; } \
      2>>"$work/$file.times"
  done
done
best() { awk 'NR == 1 || $1 + $2 < best { best = $1 + $2 } END { print best }' "$work/$1.times"; }

awk -v ours="$(best entracte)" -v theirs="$(best standard)" 'BEGIN {
  printf "%-52s %5.0f ms\n", "<chrono> <functional> <memory> <string> <vector>", theirs * 1000
  printf "%-52s %5.0f ms  %.2f x (target 1.3)\n", "<entracte/entracte.hpp>", ours * 1000, ours / theirs
}'
