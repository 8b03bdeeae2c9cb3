#!/usr/bin/env bash
# fuzz [SECONDS]: run libFuzzer on the parsers, side by side, for that long (120)
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

seconds=${1:-120}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || die "fuzz takes a number of seconds, not \"$seconds\""

need @compiler @libraries @test-libraries clang-19 libclang-rt-19-dev
configure fuzz fuzz
build fuzz fuzzers

# What a run learns stays in corpus/ for the next.
cd build/fuzz/tests/fuzz
export UBSAN_OPTIONS=print_stacktrace=1
names=() runs=()
trap 'kill "${runs[@]}"; exit 130' INT TERM
say "fuzzing for $seconds s"
for seeds in seeds/*; do
  name=${seeds#seeds/}
  mkdir -p "corpus/$name"
  "../../bin/fuzz-$name" -max_total_time="$seconds" -timeout=20 -print_funcs=0 \
    -artifact_prefix="$PWD/$name-" "corpus/$name" "$seeds" >"$name.log" 2>&1 &
  names+=("$name") runs+=($!)
done

status=0
for i in "${!names[@]}"; do
  name=${names[i]}
  if wait "${runs[i]}"; then
    printf '%-10s %s\n' "$name" "$(tail -n 1 "$name.log")"
  else
    grep -v '^#[0-9]' "$name.log" >&2
    say "$name failed. To see it again: build/fuzz/bin/fuzz-$name FILE"
    status=1
  fi
done
exit $status
