#!/usr/bin/env bash
# Prints what a frame of the options screen costs beside Dear ImGui's. Usage: run.sh BIN_DIR
set -euo pipefail
[[ -x $1/bench-imgui ]] || { echo "Skipped: it needs libimgui-dev and libegl-dev." && exit 0; }
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# The driver's work is not counted, so Mesa need not fill any pixels.
LP_NO_RAST=1 LC_ALL=C valgrind --quiet --tool=callgrind --compress-strings=no \
  --toggle-collect=measured_frames --dump-after=measured_frames \
  --callgrind-out-file="$folder/profile" "$1/bench-imgui" "$folder" >"$folder/cases"

# All instructions, less all that is done within the program's calls to OpenGL.
outside_driver() {
  awk '
    /^summary:/ { total = $2 }
    /^ob=/ { ours = $0 ~ /bench-imgui$/ }
    /^cob=/ { driver = $0 ~ /lib(Open|E)?GL|libglapi|libgallium|_dri\.so|\?\?\?/ }
    /^calls=/ { getline; if (ours && driver) inside += $2; driver = 0 }
    END { print total - inside }' "$1"
}

part=0
while read -r line; do
  part=$((part + 1))
  echo "$line $(outside_driver "$folder/profile.$part")"
done <"$folder/cases" | awk '
  BEGIN {
    printf "%-22s %24s %24s %24s %12s\n", "instructions (calls)", "Entracte", "ImGui, styled alike",
      "ImGui, as it comes", "our `new`s"
  }
  $3 == "entracte" {
    ours = $7 / $4
    allocations = $6
    printf "%-22s %20.0f (%d)", $1 ", " $2, ours, $5
    next
  }
  { printf " %8.0f (%d), we %.2f x", $7 / $4, $5, ours / ($7 / $4) }
  $3 == "plain" { printf " %12d\n", allocations }'
