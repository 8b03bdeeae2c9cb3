#!/usr/bin/env bash
# watch: play the game; each change rebuilds it, and play goes on from the same place
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=lib/watch.sh
source scripts/lib/watch.sh

cmake --preset default >/dev/null
watch_game build my-game build/my-game "$@"
