# shellcheck shell=bash
# What every ./dev command starts with. It moves to the top of the checkout.
set -euo pipefail

# shellcheck disable=SC2034 # For the commands that take the user's paths.
caller_dir=$PWD
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$root"

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# With ccache, the build trees share the objects that they have in common.
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$root} CCACHE_NOHASHDIR=1

say() { printf 'dev: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }
in_ci() { [[ ${CI:-} == true ]]; }

# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh

# project_files PATTERN...: the files that are committed or could be.
project_files() {
  git -c safe.directory="$root" ls-files --cached --others --exclude-standard -- "$@" |
    while read -r file; do [[ ! -f $file ]] || echo "$file"; done
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  if ! output=$("$@" 2>&1); then
    printf '%s\n' "$output" >&2
    die "this failed: $*"
  fi
}

# configure TREE PRESET [CMAKE ARGUMENT...]: sets up build/TREE.
configure() {
  local tree=build/$1 preset=$2 fresh=()
  if [[ ! -f $tree/CMakeCache.txt ]]; then
    if have ninja; then fresh+=(-G Ninja); fi
    if have ccache; then fresh+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  fi
  # Where apt installs SDL2, that is the one meant, whatever else lies about.
  local sdl=()
  if [[ $preset =~ ^(test|release|sanitize)$ ]]; then
    sdl=(-DENTRACTE_SDL="${ENTRACTE_SDL:-$(have apt-get && echo 2 || echo auto)}")
  fi
  mkdir -p "$tree"
  if ! cmake --preset "$preset" -B "$tree" ${fresh[@]+"${fresh[@]}"} ${sdl[@]+"${sdl[@]}"} \
    "${@:3}" >"$tree/configure.log" 2>&1; then
    cat "$tree/configure.log" >&2
    die "could not configure $tree"
  fi
  # Something was left out. CI has installed everything, so there it is a fault.
  if grep -E -A2 'CMake Warning|Leaving out' "$tree/configure.log" >&2 && in_ci; then
    die "$tree must be configured whole, with no warning"
  fi
}

# build TREE [TARGET...]
build() {
  local tree=build/$1 keep_going=()
  shift
  if in_ci && [[ -f $tree/build.ninja ]]; then keep_going=(-- -k 0); fi
  say "building $tree"
  if [[ -t 2 ]]; then
    cmake --build "$tree" --parallel "$jobs" --target "${@:-all}" >&2
  else
    cmake --build "$tree" --parallel "$jobs" --target "${@:-all}" ${keep_going[@]+"${keep_going[@]}"} |
      sed -E '/^\[[0-9]+\/[0-9]+\] /d' >&2
  fi
}

# run_tests TREE [CTEST ARGUMENT...]. In CI, a test that skips itself is a failure.
run_tests() {
  local tree=build/$1
  ctest --test-dir "$tree" --parallel "$jobs" --output-on-failure --no-tests=error --timeout 600 \
    --no-label-summary "${@:2}" | sed -u -E '/^ +Start +[0-9]+: /d' | tee "$tree/tests.log" ||
    die "tests failed in $tree"
  if in_ci && grep -qE '\(Skipped\)|\(Disabled\)' "$tree/tests.log"; then
    die "no test may be skipped in CI"
  fi
}

# test_folders TREE FOLDER...: builds and runs only those folders of tests/.
test_folders() {
  local tree=$1 targets=() labels=
  for folder in "${@:2}"; do
    targets+=("tests/$folder/all")
    labels+=${labels:+|}$folder
  done
  build "$tree" "${targets[@]}"
  run_tests "$tree" -L "^($labels)\$"
}

# The sanitizers of GCC 12 cannot start under the wider address randomisation of recent kernels.
# This starts the script again without it, where the system allows that.
restart_without_address_randomisation() {
  if [[ -z ${ENTRACTE_FIXED_ADDRESSES:-} ]] && setarch -R true 2>/dev/null; then
    ENTRACTE_FIXED_ADDRESSES=1 exec setarch -R bash "$0" "$@"
  fi
}
