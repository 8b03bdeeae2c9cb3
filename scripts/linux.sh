#!/usr/bin/env bash
# linux: play the demo's archive on a system with nothing but X11's libraries, and no fonts
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/ship.sh
source scripts/lib/ship.sh

need @display bubblewrap
./dev ship linux
results=$root/build/ship-linux/results
rm -rf "$results"
mkdir -p "$results"
SCREENSHOTS=$results tests/ship/linux.sh "$root/dist/linux.tar.gz" "$results/replay.trace"
check_replay "$results/replay.trace"
echo "linux: the archive plays. Its screenshots are in $results"
