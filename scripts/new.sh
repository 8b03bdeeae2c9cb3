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
rm -rf build
printf '%s\n' "$root" >entracte-source.txt
cmake --workflow --preset default
echo "Your game is in $PWD. Play it with build/my-game, and change it in src/play.cpp."
