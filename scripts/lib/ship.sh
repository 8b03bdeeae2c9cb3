# shellcheck shell=bash
# What the checks of the shipped demo share.

# check_replay TRACE: it must be what `--headless --replay tests/ship/tour.rec --trace` gives on
# every platform.
check_replay() {
  diff --strip-trailing-cr tests/ship/tour.trace "$1" >&2 ||
    die "tests/ship/tour.rec replays to another trace"
  say "the recording replays to the same trace"
}
