#!/usr/bin/env bash
# new FOLDER: start a game there, from the template in starter/
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

(($# == 1)) || die "name the folder to make: ./dev new ../my-game"
cd "$caller_dir"
[[ ! -e $1 ]] || die "$1 is there already"

need @compiler @libraries
mkdir -p -- "$1"
cd -- "$1"
cp -R "$root/starter/." .
rm -rf build dist

# The id keeps this game's files apart from those of any other, even one of the same name.
name=$(printf %s "${PWD##*/}" | LC_ALL=C tr -cs 'A-Za-z0-9' - | LC_ALL=C tr '[:upper:]' '[:lower:]')
name=${name#-} name=${name%-} name=${name:0:40}
id=${name:-game}-$(od -An -N4 -tx1 /dev/urandom | tr -d ' ')
# So does the title, since a new id starts with a copy of the files that are stored under that.
title=$(printf %s "${PWD##*/}" | LC_ALL=C tr -d '\000-\037"\\/&')
LC_ALL=C sed -e "s/\"my-game\"/\"$id\"/" -e "s/\"My game\"/\"${title:-$id}\"/" \
  "$root/starter/src/main.cpp" >src/main.cpp
title=${title//[\$;]/}
LC_ALL=C sed -e "s/\"My game\"/\"${title:-$id}\"/" "$root/starter/CMakeLists.txt" >CMakeLists.txt

printf '%s\n' "$root" >entracte-source.txt

# The starter passes over a compiler that miscompiles tasks, if there is another to take.
probe=$(mktemp)
trap 'rm -f "$probe"' EXIT
if [[ -z ${CXX:-}${CMAKE_TOOLCHAIN_FILE:-} ]] &&
  c++ -std=c++20 cmake/coroutine_probe.cpp -o "$probe" 2>/dev/null && ! "$probe" >/dev/null; then
  (need clang-19) || say "going on without Clang 19"
fi

cmake --workflow --preset default
echo "Your game is in $PWD. Change it in src/play.cpp. There, ./dev play plays it and ./dev ship packs it."
