#!/usr/bin/env bash
# Usage: run.sh BIN_DIR
set -eu
[[ -x $1/bench-runner ]] || { echo "Skipped: the runner is not built." && exit 0; }

profile=$(mktemp)
trap 'rm -f "$profile"' EXIT
for host in kit sdl; do
  valgrind --quiet --tool=callgrind --toggle-collect='measured*' --callgrind-out-file="$profile" \
    "$1/bench-frame" $host 10000
  awk -v host=$host '/^summary:/ {
    printf "a headless frame that polls one action, on %s: %.0f instructions\n", host, $2 / 10000
  }' "$profile"
done

command=("$1/bench-runner" "$1/entracte-demo")
if [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] && command -v xvfb-run >/dev/null; then
  command=(xvfb-run -a -s "-screen 0 1920x1080x24" "${command[@]}")
fi
"${command[@]}"
