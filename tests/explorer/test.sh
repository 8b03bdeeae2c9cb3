#!/usr/bin/env bash
# Explores the faulty game, and plays each script that it writes. Usage: test.sh GAME [SEED]
set -euo pipefail
game=$(realpath "$1")
seed=${2:-3}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
ulimit -c 0
# The planted crash is a signal, also under the sanitizers.
export ASAN_OPTIONS=${ASAN_OPTIONS:+$ASAN_OPTIONS:}handle_segv=0

fail() {
  cat report.txt >&2
  echo "FAILED: $1" >&2
  exit 1
}

status=0
"$game" --explore 40000 --seed "$seed" --graph flow.dot --data-dir player >report.txt 2>progress.txt ||
  status=$?
((status == 1)) || fail "the exit status is $status"
[[ ! -e player ]] || fail "it used the player's folder"
grep -q 'explore: 100%' progress.txt || fail "it showed no progress"
for line in 'Fault in Preview: a crash' 'Fault in Calibration: an exception: no gamepad' \
  'Fault in Ending: Ending asked for pop_to<Title>' 'the stack keeps growing' \
  'Fault in Inn: the check "gold is never negative" fails' \
  'could never leave Void' 'Found 5 faults'; do
  grep -qF "$line" report.txt || fail "the report lacks: $line"
done
(($(grep -c 'could never leave' report.txt) == 1)) || fail "it warns of too many states"
grep -qF 'no gamepad \x1B[31mto\nclose\x0D\xFF' report.txt || fail "an exception's text is not escaped"
grep -qF '"Video" -> "Preview" [label="push"]' flow.dot || fail "the graph lacks a change"
if command -v dot >/dev/null; then dot -Tplain flow.dot >/dev/null; fi

# expect_script FAULT MOST_COMMANDS STATUS
expect_script() {
  local script status=0
  script=$(grep -lF "$1" explore-*.script)
  (($(grep -vc '^#' "$script") <= $2)) || fail "too long: $(cat "$script")"
  "$game" --headless --seed "$seed" --script "$script" >/dev/null 2>&1 || status=$?
  ((status == $3)) || fail "status $status from: $(cat "$script")"
}
expect_script 'a crash' 8 139
expect_script 'an exception' 8 134
expect_script 'pop_to' 10 1
expect_script 'gold is never' 10 1
expect_script 'keeps growing' 25 1
cat report.txt explore-*.script
