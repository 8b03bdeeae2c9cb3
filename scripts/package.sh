#!/usr/bin/env bash
# package [WAY...]: build and run games outside the checkout, by each way of getting Entracte
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @compiler @libraries git ccache
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R tests/package "$work/games"
export CMAKE_GENERATOR=Ninja CMAKE_CXX_COMPILER_LAUNCHER=ccache

# consume PROJECT [CMAKE ARGUMENT...]: builds and tests a folder of tests/package.
consume() {
  local tree=$work/tree
  rm -rf "$tree"
  quietly cmake -S "$work/games/$1" -B "$tree" "${@:2}"
  quietly cmake --build "$tree" --parallel "$jobs"
  quietly ctest --test-dir "$tree" --output-on-failure --no-tests=error
}

# built TREE: build/release as ./dev play makes it, or build/shared. They share their objects.
built() {
  local shared=OFF
  [[ $1 != shared ]] || shared=ON
  configure "$1" release -DBUILD_TESTING=OFF -DENTRACTE_EXAMPLES=OFF -DBUILD_SHARED_LIBS=$shared
  build "$1"
}

# installed TREE: installs it, moves it, and sets `prefix` to where it is now.
installed() {
  prefix="$work/moved-$1"
  [[ ! -d $prefix ]] || return 0
  built "$1"
  quietly cmake --install "build/$1" --prefix "$work/first"
  mv "$work/first" "$prefix"
  if grep -rIlF -e "$root" -e "$work" "$prefix"; then
    die "the files above name the checkout or the first prefix"
  fi
}

plays_the_tour() {
  (cd "$work" && quietly "$1" --headless --seed 1 --script "$root/demo/tour.script")
}

from_prefix() {
  installed "$1"
  plays_the_tour "$prefix/bin/entracte-demo"
  consume installed -DCMAKE_PREFIX_PATH="$prefix" -DEXPECTED_TYPE="$2"

  local pc_dir flags
  pc_dir=$(dirname "$(find "$prefix" -name entracte.pc)")
  for pair in core_game:entracte sdl_game:entracte-sdl; do
    read -r -a flags <<<"$(PKG_CONFIG_PATH=$pc_dir pkg-config --cflags --libs "${pair#*:}")"
    quietly c++ -std=c++20 -Wall -Wextra -Werror "$work/games/${pair%:*}.cpp" "${flags[@]}" \
      -Wl,-rpath,"$pc_dir/.." -o "$work/${pair%:*}"
  done
  quietly "$work/core_game"
  (cd "$work" && quietly ./sdl_game --headless --script games/sdl_game.script)
}

by_play() { DISPLAY='' WAYLAND_DISPLAY='' quietly ./dev play; }
by_static() { from_prefix release STATIC_LIBRARY; }
by_shared() { from_prefix shared SHARED_LIBRARY; }
by_subdirectory() { consume embedded -DCHECKOUT="$root"; }

# It takes the last commit, not the files as they are now.
by_fetch() {
  consume fetched -DURL="file://$root" -DCOMMIT="$(git rev-parse HEAD)"
}

compiler_of() {
  sed -n 's/^set(CMAKE_CXX_COMPILER "\(.*\)")$/\1/p' "$1"/CMakeFiles/*/CMakeCXXCompiler.cmake
}

by_starter() {
  need clang-19
  installed release
  cp -R starter "$work/my-game"
  rm -rf "$work/my-game/build"
  (cd "$work/my-game" && CMAKE_PREFIX_PATH=$prefix quietly cmake --workflow --preset default)

  # It has chosen a compiler that builds tasks rightly, and it keeps to one that the user names.
  quietly "$(compiler_of "$work/my-game/build")" -std=c++20 starter/cmake/coroutine_probe.cpp \
    -o "$work/probe"
  quietly "$work/probe"
  CXX=g++ quietly cmake -S "$work/my-game" -B "$work/named" -DCMAKE_PREFIX_PATH="$prefix"
  [[ $(compiler_of "$work/named") == */g++ ]] || die "the starter has passed over CXX"

  # Installed, it finds its assets without its source. A missing one is reported when it is drawn.
  quietly cmake --install "$work/my-game/build" --prefix "$work/game-prefix"
  rm -r "$work/my-game/assets"
  (cd "$work" && game-prefix/bin/my-game --headless --seed 1 \
    --script my-game/tests/flow.script 2>errors.txt) || die "the installed starter fails"
  [[ ! -s $work/errors.txt ]] || die "the installed starter says: $(<"$work/errors.txt")"
}

ways=("$@")
if (($# == 0)); then
  ways=(play static shared starter fetch)
  # It compiles the whole kit once more, and fetch takes the same route with the core.
  in_ci || ways+=(subdirectory)
fi
for way in "${ways[@]}"; do
  have "by_$way" || die "there is no way called $way"
  started=$SECONDS
  "by_$way"
  echo "package: $way works ($((SECONDS - started)) s)"
done
