# shellcheck shell=bash
# Installs what a command needs.

# Debian 12's names. `need` takes these groups and single packages alike.
packages_of() {
  case $1 in
    @compiler) echo g++ cmake ninja-build pkg-config ;;
    @libraries)
      echo libsdl2-dev libfreetype-dev libharfbuzz-dev libfontconfig-dev libunibreak-dev libicu-dev \
        libutf8proc-dev libspng-dev libstb-dev libogg-dev libvorbis-dev libspeexdsp-dev \
        libtomlplusplus-dev nlohmann-json3-dev libxxhash-dev libcli11-dev \
        fonts-inter fonts-noto-core fonts-noto-cjk
      ;;
    @test-libraries) echo libgtest-dev libgmock-dev libegl-dev libopengl-dev libgl-dev ;;
    @example-libraries) echo libsfml-dev libglfw3-dev libcubeb-dev libimgui-dev libgl-dev ;;
    @bench-libraries)
      echo valgrind libimgui-dev
      # Debian's versions of Boost exclude each other, and any will do.
      [[ -d /usr/include/boost/msm ]] || echo libboost1.81-dev
      ;;
    @display)
      echo xvfb xauth xdotool openbox wmctrl x11-utils x11-apps x11-xkb-utils imagemagick \
        libgl1-mesa-dri
      ;;
    @sanitizers) echo clang-19 libclang-rt-19-dev llvm-19 ;;
    @lint-tools) echo git shellcheck clang-19 clang-format-19 clang-tidy-22 ;;
    @header-tools) echo g++-mingw-w64-x86-64-posix ;;
    @windows-compiler) echo clang-19 lld-19 llvm-19 g++-mingw-w64-x86-64-posix ;;
    @everything)
      for group in @compiler @libraries @{test,example,bench}-libraries @display; do
        packages_of "$group"
      done
      echo ccache lld graphviz
      ;;
    *) echo "$1" ;;
  esac
}

# retry COMMAND...: for downloads.
retry() {
  for pause in 5 20; do
    "$@" && return
    say "trying again in $pause s"
    sleep $pause
  done
  "$@"
}

# need GROUP-OR-PACKAGE...
need() {
  local wanted=() missing=() available=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  read -r -a wanted <<<"$(for name in "$@"; do packages_of "$name"; done | tr '\n' ' ')"

  if ! have apt-get; then
    say "there is no apt here. If the build fails, install your system's packages for: ${wanted[*]}"
    return
  fi
  for package in "${wanted[@]}"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    have sudo || die "as root, run: apt-get update && apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  apt+=(-o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
  say "installing ${missing[*]}"
  "${apt[@]}" update >&2 || say "could not refresh every package list; going on"

  # Other releases and distributions lack some of the names. Configuring tells what that costs.
  for package in "${missing[@]}"; do
    if in_ci || [[ -n $(apt-cache madison "$package") ]]; then
      available+=("$package")
    else
      say "apt has no $package; going on without it"
    fi
  done
  ((${#available[@]} > 0)) || return 0
  retry "${apt[@]}" install -y --no-install-recommends --no-remove "${available[@]}" >/dev/null ||
    die "could not install ${available[*]}"
}

# need_from_conda FOLDER PACKAGE...: for what Debian 12 lacks.
need_from_conda() {
  [[ ! -f $1/.complete ]] || return 0
  have micromamba || die "this takes ${*:2} from conda-forge: install micromamba first"
  say "installing ${*:2} in $1"
  retry micromamba create -y -q -p "$1" -c conda-forge "${@:2}" >&2 ||
    die "could not install ${*:2}"
  touch "$1/.complete"
}

# need_from_npm FOLDER: what the package-lock.json there lists.
need_from_npm() {
  [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] || return 0
  have npm || need npm
  say "installing the npm packages of $1"
  retry npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund --loglevel=error >&2 ||
    die "could not install the npm packages of $1"
}

# The user's own SDL3, or else conda-forge's.
sdl3_prefix=${SDL3_PREFIX:-$PWD/build/tools/sdl3}

# configure_sdl3 TREE [CMAKE ARGUMENT...]. The prefix has a libogg of its own, of which CMake would
# warn if it chose the run-time path itself.
configure_sdl3() {
  configure "$1" test -DENTRACTE_SDL=3 -DSDL3_ROOT="$sdl3_prefix" -DENTRACTE_BENCHMARKS=OFF \
    -DENTRACTE_INSTALL=OFF -DCMAKE_SKIP_BUILD_RPATH=ON \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath,$sdl3_prefix/lib" "${@:2}"
}

need_sdl3() {
  [[ -n ${SDL3_PREFIX:-} ]] || need_from_conda "$sdl3_prefix" sdl3
}

actionlint_prefix=$PWD/build/tools/actionlint

need_actionlint() { need_from_conda "$actionlint_prefix" actionlint; }
