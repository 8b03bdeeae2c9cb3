#!/usr/bin/env bash
# bench [NAME...]: run the benchmarks in bench/, each beside its baseline
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @compiler @libraries @test-libraries @bench-libraries xvfb xauth libgl1-mesa-dri
configure release release -DBUILD_TESTING=ON -DENTRACTE_EXAMPLES=OFF

names=("$@")
if (($# == 0)); then
  for folder in bench/*/; do names+=("$(basename "$folder")"); done
fi
for name in "${names[@]}"; do
  [[ -d bench/$name ]] || die "there is no bench/$name"
done
build release bench/all entracte-demo

echo "$(sed -n 's/^model name.*: //p' /proc/cpuinfo 2>/dev/null | sort -u), $jobs cores," \
  "$(c++ --version | sed -n 1p), -O2"

# A folder has a run.sh, which is given the folder of the programs, or else one program.
bin=$root/build/release/bin
failed=()
for name in "${names[@]}"; do
  printf '\n== %s\n' "$name"
  if [[ -f bench/$name/run.sh ]]; then
    bash "bench/$name/run.sh" "$bin" || failed+=("$name")
  else
    "$bin/bench-$name" || failed+=("$name")
  fi
done
((${#failed[@]} == 0)) || die "these failed: ${failed[*]}"
