#!/usr/bin/env bash
# sdl3: the tests that depend on SDL, on SDL3 (from conda-forge, or from the prefix in SDL3_PREFIX)
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @everything
need_sdl3
configure_sdl3 sdl3
grep -q 'entracte::sdl on SDL3' build/sdl3/configure.log || die "found no SDL3 in $sdl3_prefix"

# The kit and its tests know nothing of SDL, so they are left out.
examples=(callbacks classic-chain classic-engine classic-hosted classic-own loop-core loop-sdl smallest)
targets=(tests/sdl/all tests/classic/all sdl_adapter_tests entracte-demo)
for example in "${examples[@]}"; do targets+=("examples/$example/all"); done
build sdl3 "${targets[@]}"
run_tests sdl3 -L "^(sdl|classic$(printf '|%s' "${examples[@]}"))\$" "$@"
