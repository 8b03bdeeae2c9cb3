#!/usr/bin/env bash
# layers: each layer includes only what it may
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

find include src -name '*.[ch]pp' -print0 | sort -z | xargs -0 awk -f scripts/lib/layers.awk
