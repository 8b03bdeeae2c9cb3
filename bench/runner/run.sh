#!/usr/bin/env bash
# Usage: run.sh BIN_DIR
set -eu
[[ -x $1/bench-runner ]] || { echo "Skipped: the runner is not built." && exit 0; }
command=("$1/bench-runner" "$1/entracte-demo")
if [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] && command -v xvfb-run >/dev/null; then
  command=(xvfb-run -a -s "-screen 0 1920x1080x24" "${command[@]}")
fi
"${command[@]}"
