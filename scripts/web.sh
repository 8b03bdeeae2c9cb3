#!/usr/bin/env bash
# web: the core's tests as WebAssembly under Node, with conda-forge's Emscripten
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @compiler googletest
# Debian 12's Emscripten has no coroutines.
emscripten=$root/build/tools/emscripten
need_from_conda "$emscripten" emscripten=4.0.9
export CONDA_PREFIX=$emscripten PATH=$emscripten/bin:$PATH

toolchain=$(find "$emscripten/lib" -name Emscripten.cmake -print -quit)
configure web web -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DCMAKE_CROSSCOMPILING_EMULATOR=node
test_folders web core flow time
