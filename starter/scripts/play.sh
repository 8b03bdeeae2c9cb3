#!/usr/bin/env bash
# play [FLAG...]: build the game and play it
set -euo pipefail
[[ -f build/CMakeCache.txt ]] || cmake --preset default
cmake --build --preset default
exec build/my-game "$@"
