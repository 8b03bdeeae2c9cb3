#!/usr/bin/env bash
# Prints the times, then the instruction counts, which no cache or other thread disturbs.
# Usage: run.sh BIN_DIR
set -euo pipefail
[[ -x $1/bench-storage ]] || { echo "Skipped: the runner is not built." && exit 0; }
"$1/bench-storage"

profiles=$(mktemp -d)
trap 'rm -rf "$profiles"' EXIT
valgrind --quiet --tool=callgrind --toggle-collect=measured --dump-after=measured \
  --callgrind-out-file="$profiles/row" "$1/bench-storage" count
awk '/^summary:/ { count[++n] = $2 }
  END {
    split("start with that many scores,add a score,save,restore", rows, ",")
    print "instructions                 2,000 items       20,000   ratio  linear"
    for (i = 1; i <= 4; i++)
      printf "%-28s %12d %12d %7.1f %7d\n", rows[i], count[i], count[i + 4], count[i + 4] / count[i], 10
  }' "$profiles"/row.[1-8]
