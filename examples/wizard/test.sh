#!/usr/bin/env bash
# Usage: test.sh PROGRAM
set -eu
program=$1

# expect STATUS TEXT LINE...: types the lines, and checks the exit status and the end of the output.
expect() {
  local wanted=$1 text=$2 status=0 output
  shift 2
  output=$(printf '%s\n' "$@" | "$program") || status=$?
  if [[ $status != "$wanted" || $output != *"$text" ]]; then
    printf 'Wanted status %s and "%s", got %s and:\n%s\n' "$wanted" "$text" "$status" "$output"
    exit 1
  fi
}

expect 0 'Booked 2 for Zoë.' Zoë many 2 yes
expect 0 'Booked 3 for Ben.' back Ann 2 back back Ben 3 yes
expect 0 'Booked 2 for Ann.' Ann cancel no 2 yes
expect 1 'Cancelled.' Ann 2 cancel yes
expect 1 'Cancelled.' Ann
