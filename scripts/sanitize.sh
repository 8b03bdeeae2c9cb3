#!/usr/bin/env bash
# sanitize: the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

restart_without_address_randomisation "$@"
need @everything @sanitizers

export UBSAN_OPTIONS=print_stacktrace=1
export ASAN_OPTIONS=detect_stack_use_after_return=1
status=0

# Tasks have code that runs only when GCC has built them.
configure sanitize-gcc sanitize -DENTRACTE_KIT=off -DENTRACTE_SDL=off -DENTRACTE_EXAMPLES=OFF
build sanitize-gcc tests/flow/all
(run_tests sanitize-gcc -L '^flow$') || status=1

# Clang compiles sanitized code in well under half of GCC's time.
# CI has no time for the examples.
configure sanitize-clang sanitize -DCMAKE_CXX_COMPILER=clang++-19 \
  -DENTRACTE_EXAMPLES="$(in_ci && echo OFF || echo ON)"
build sanitize-clang
# These spend their time in the graphics driver or the compiler, on code that other tests run too.
repeats='^(demo_on_|opengl_(es_3|compatibility_3)|sdl_on_opengl$|sfml$|compile-error)'
# Other tests run the explorer and the demo too.
if in_ci; then repeats+='|^(explorer_finds_planted_faults|demo_gamepad)$'; fi
(run_tests sanitize-clang -E "$repeats" -LE '^window$') || status=1
# X11 and the graphics drivers keep memory until the program ends.
ASAN_OPTIONS+=:detect_leaks=0
run_tests sanitize-clang -E "$repeats" -L '^window$'
exit $status
