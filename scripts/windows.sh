#!/usr/bin/env bash
# windows: the tests of the core and the operating-system layer, with MinGW under Wine
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @compiler googletest g++-mingw-w64-x86-64-posix wine wine64
export WINEPREFIX=$root/build/tools/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
# Wine reads file names in the locale's encoding.
export LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
[[ -f $WINEPREFIX/system.reg ]] || wineboot --init >/dev/null 2>&1 || die "Wine does not start"

configure windows windows
test_folders windows core flow time os
