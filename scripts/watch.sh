#!/usr/bin/env bash
# watch [TARGET]: play the demo or an example; each change rebuilds it, and play goes on from there
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=starter/scripts/lib/watch.sh
source starter/scripts/lib/watch.sh

# What follows the target is the game's own flags.
target=entracte-demo
if (($# > 0)) && [[ $1 != -* ]]; then
  target=$1
  shift
fi

need @compiler @libraries
configure dev dev
watch_game build/dev "$target" "build/dev/bin/$target" "$@"
