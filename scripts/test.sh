#!/usr/bin/env bash
# test [CTEST FLAG...]: build everything and run the tests, such as: ./dev test -L core
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @everything
configure test test
build test
run_tests test "$@"

# These are there only if their folders were configured whole.
if in_ci && (($# == 0)); then
  for label in window replay stack fuzz; do
    [[ $(ctest --test-dir build/test -N -L "^$label\$") != *'Total Tests: 0'* ]] ||
      die "no test has the label $label"
  done
fi
