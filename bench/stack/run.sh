#!/usr/bin/env bash
# Prints the stack's instruction counts and times. Usage: run.sh BIN_DIR
set -euo pipefail
program=$1/bench-stack
profile=$(mktemp)
trap 'rm -f "$profile"' EXIT

for name in $("$program"); do
  count=$([[ $name == huds/* ]] && echo 50 || echo 10000)
  valgrind --quiet --tool=callgrind --toggle-collect='measured*' --callgrind-out-file="$profile" \
    "$program" "$name" "$count"
  echo "${name%/*} ${name#*/} $(awk -v n="$count" '/^summary:/ { print $2 / n }' "$profile")" \
    "$("$program" "$name" $((count * 20)) time)"
done | awk '
  !($1 in seen) && $1 != "idle" && $1 != "huds" { seen[$1]; designs[++n] = $1 }
  { steps[$1, $2] = $3; time[$1, $2] = $4 }
  function ratios(title, a, b,    w) {
    printf "%-26s", title
    for (w = 1; w <= 3; w++) printf " %20.2f", steps[a, loads[w]] / steps[b, loads[w]]
    print ""
  }
  END {
    split("frame change push-pop", loads)
    printf "%-26s %20s %20s %20s\n", "instructions (time)", "frame", "change", "push and pop"
    for (d = 1; d <= n; d++) {
      printf "%-26s", designs[d]
      for (w = 1; w <= 3; w++) printf " %9.0f (%5.1f ns)", steps[designs[d], loads[w]], time[designs[d], loads[w]]
      print ""
    }
    ratios("entracte / textbook", "entracte", "textbook")
    ratios("over 1,000 paused / alone", "entracte-deep", "entracte")
    printf "a tick, for each running state: %.0f instructions with 40 HUDs, %.0f with 4,000\n",
      steps["huds", 40] / 41, steps["huds", 4000] / 4001
    printf "idle tick: %.0f instructions (%.1f ns) with one timer and one task waiting, %.0f (%.1f ns) with 100,000 of each\n",
      steps["idle", 1], time["idle", 1], steps["idle", 100000], time["idle", 100000]
  }'
"$1/bench-stack-allocations"
