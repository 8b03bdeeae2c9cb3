#!/usr/bin/env bash
# lint [REGEX]: clang-format, shellcheck, actionlint, eslint, tsc, and clang-tidy on the unity files that match
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @everything @lint-tools
status=0

project_files '*.cpp' '*.hpp' | xargs clang-format-19 --dry-run --Werror || status=1
project_files '*.sh' dev starter/dev .ci/run | xargs shellcheck || status=1
need_actionlint
project_files '*/workflows/*.yml' | xargs "$actionlint_prefix/bin/actionlint" || status=1
project_files '*.cpp' '*.hpp' | grep -vE '/(coroutine_probe|miscompiled_test)\.cpp$' |
  xargs awk -f scripts/lib/awaits.awk || status=1

need_from_npm tests/browser
js_tools=tests/browser/node_modules/.bin
project_files '*.js' '*.mjs' | xargs $js_tools/eslint --config tests/browser/eslint.config.mjs || status=1
$js_tools/tsc --project tests/browser || status=1

# units_of TREE: each file that it compiles, after the tree's path and a tab.
units_of() {
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "build/$1/compile_commands.json" |
    grep -v /embedded/ | sort -u | sed "s|^|build/$1\t|"
}

# Clang's own warnings come out here too, for all code. The SDL layers are read on SDL3 too.
need_sdl3
configure lint test -DCMAKE_CXX_COMPILER=clang++-19 -DENTRACTE_PRECOMPILE=OFF
configure_sdl3 lint-sdl3 -DCMAKE_CXX_COMPILER=clang++-19 -DENTRACTE_PRECOMPILE=OFF
{
  units_of lint
  units_of lint-sdl3 | grep -E 'entracte_sdl\.dir|/examples/(callbacks|loop-core|loop-sdl)/'
} >build/lint/units.txt

# Version 22 is the first that skips system headers, where older ones spend most of their time.
tidy() {
  local tree unit output
  IFS=$'\t' read -r tree unit <<<"$1"
  output=$(clang-tidy-22 --quiet --config-file=.clang-tidy -p "$tree" "$unit" 2>&1) && return
  printf '%s\n' "$output"
  return 1
}
export -f tidy
# shellcheck disable=SC2016 # The inner shell expands it.
grep -E "${1:-.}" build/lint/units.txt | xargs -d '\n' -n 1 -P "$jobs" bash -c 'tidy "$1"' _ ||
  status=1

((status == 0)) || die "the lint failed. ./dev format mends the layout."
echo "lint: clean"
