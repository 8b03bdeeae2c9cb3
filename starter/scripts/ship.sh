#!/usr/bin/env bash
# ship PLATFORM: pack the game for web, windows or linux, in dist/
set -euo pipefail
# Entracte's own command installs the tools, and then does what ship.cmake does.
entracte=$(cmake -P cmake/checkout.cmake)
exec bash "$entracte/dev" ship "${1:-}" "$PWD"
