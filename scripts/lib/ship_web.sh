# shellcheck shell=bash
# The tools that build for a browser.

need_to_ship_web() {
  need @compiler
  # Debian 12's Emscripten has no coroutines. conda-forge's comes with a Binaryen that is too old
  # to optimise for it, and will not share a folder with a newer one.
  local emscripten=$PWD/build/tools/emscripten binaryen=$PWD/build/tools/binaryen
  need_from_conda "$emscripten" emscripten=4.0.9
  need_from_conda "$binaryen" binaryen=121
  # Not its bin folder, whose C++ compiler would take the place of this machine's.
  export PATH=$emscripten/lib/emscripten-4.0.9:$PATH EMSDK_PYTHON=$emscripten/bin/python3
  export CONDA_PREFIX=$emscripten EM_BINARYEN_ROOT=$binaryen
}
