#!/usr/bin/env bash
# lint [REGEX]: clang-format, shellcheck, and clang-tidy on the unity files that match
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @everything git shellcheck clang-19 clang-format-19 clang-tidy-19
status=0

project_files '*.cpp' '*.hpp' | xargs clang-format-19 --dry-run --Werror || status=1
project_files '*.sh' dev .ci/run | xargs shellcheck || status=1

# Clang's own warnings come out here too, for all code.
configure lint test -DCMAKE_CXX_COMPILER=clang++-19
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/lint/compile_commands.json |
  grep -v /embedded/ | sort -u >build/lint/units.txt

tidy() {
  local output
  output=$(clang-tidy-19 --quiet --config-file=.clang-tidy -p build/lint "$1" 2>&1) && return
  printf '%s\n' "$output"
  return 1
}
export -f tidy
# shellcheck disable=SC2016 # The inner shell expands it.
grep -E "${1:-.}" build/lint/units.txt | xargs -d '\n' -n 1 -P "$jobs" bash -c 'tidy "$1"' _ ||
  status=1

((status == 0)) || die "the lint failed. ./dev format mends the layout."
echo "lint: clean"
