#!/usr/bin/env bash
# sanitize: the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

restart_without_address_randomisation "$@"
need @everything
configure sanitize sanitize
build sanitize

export UBSAN_OPTIONS=print_stacktrace=1
export ASAN_OPTIONS=detect_stack_use_after_return=1
status=0
(run_tests sanitize -LE '^window$') || status=1
# X11 and the graphics drivers keep memory until the program ends.
ASAN_OPTIONS+=:detect_leaks=0
run_tests sanitize -L '^window$'
exit $status
