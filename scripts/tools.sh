#!/usr/bin/env bash
# tools: install all that the checks need, in one go
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

{ need_sdl3 && need_actionlint; } &
need @everything @sanitizers @lint-tools @header-tools
wait $!
