#!/usr/bin/env bash
# sdl3: the tests on SDL3 (from conda-forge, or from the prefix in SDL3_PREFIX)
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @everything
need_sdl3
configure sdl3 test -DENTRACTE_SDL=3 -DSDL3_ROOT="$sdl3_prefix" -DENTRACTE_BENCHMARKS=OFF
grep -q 'entracte::sdl on SDL3' build/sdl3/configure.log || die "found no SDL3 in $sdl3_prefix"
build sdl3
run_tests sdl3 -LE '^(core|flow|time|os)$' "$@"
