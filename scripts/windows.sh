#!/usr/bin/env bash
# windows [PART]: under Wine, run the kit's tests and play the shipped demo; PART is tests or play
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/sources.sh
source scripts/lib/sources.sh
# shellcheck source=scripts/lib/ship.sh
source scripts/lib/ship.sh

part=${1:-}
[[ $# -le 1 && $part =~ ^(tests|play|)$ ]] || die "./dev windows takes tests, play or nothing"

need @compiler @display ccache googletest @windows-compiler wine wine64 unzip \
  fonts-noto-core fonts-noto-cjk
export WINEPREFIX=$root/build/tools/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe='
# Wine reads file names in the locale's encoding.
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
mkdir -p "$WINEPREFIX"
[[ -f $WINEPREFIX/system.reg ]] || wineboot --init >/dev/null 2>&1 || die "Wine does not start"

fill_source_cache
# So the dependencies' objects are those of the shipped game, and are compiled once.
export CCACHE_BASEDIR=$root/build/windows
configure windows windows -DCMAKE_C_COMPILER_LAUNCHER=ccache

if [[ $part != play ]]; then
  build windows sdl_adapter_tests
  test_folders windows core flow time os input app graphics audio storage ui screens tools \
    inspector sdl
fi
if [[ $part != tests ]]; then
  build windows windows-desktop
  bash scripts/ship.sh windows
  export SCREENSHOTS=${SCREENSHOTS:-$root/build/windows/screenshots}
  mkdir -p "$SCREENSHOTS"
  tests/windows/play.sh dist/windows.zip build/windows/bin/windows-desktop.exe tests/ship/tour.rec \
    build/windows/tour.trace
  check_replay build/windows/tour.trace
  say "the screenshots are in $SCREENSHOTS"
fi
