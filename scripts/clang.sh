#!/usr/bin/env bash
# clang: build with Clang 19, file by file; test the core and replay the committed recording
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @everything clang-19
configure clang test -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_UNITY_BUILD=OFF -DCMAKE_CXX_FLAGS_DEBUG=
build clang entracte-demo coin-game
run_tests clang -L '^replay$'
test_folders clang core flow
