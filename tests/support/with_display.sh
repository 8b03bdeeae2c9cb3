#!/usr/bin/env bash
# Runs a command on a private X server. Usage: with_display.sh COMMAND...
# shellcheck source-path=SCRIPTDIR source=window.sh
source "$(dirname "$0")/window.sh"

start_display 1024x768
"$@"
