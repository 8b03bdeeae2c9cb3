#!/usr/bin/env bash
# web [REGEX]: the core's tests under Node, and the shipped page in Chromium; or the browser's tests that match
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/ship_web.sh
source scripts/lib/ship_web.sh
# shellcheck source=scripts/lib/ship.sh
source scripts/lib/ship.sh

need googletest chromium fonts-noto-cjk
need_from_npm tests/browser
need_to_ship_web

if (($# == 0)); then
  toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
  configure web web -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DCMAKE_CROSSCOMPILING_EMULATOR=node
  test_folders web core flow time
fi

work=$root/build/browser
rm -rf "$work/demo" "$work/screenshots" "$work/tour.trace"
mkdir -p "$work/demo" "$work/screenshots"
cp -Rp tests/browser/probe "$work"
./dev ship web
./dev ship web "$work/probe"
# What is played is what is uploaded.
cmake -E chdir "$work/demo" cmake -E tar xf "$root/dist/web.zip"
diff -r dist/web "$work/demo" || die "dist/web.zip differs from dist/web"

CHROMIUM=${CHROMIUM:-$(command -v chromium)} || die "install Chromium, or name it in CHROMIUM"
CHROMIUM=$CHROMIUM DEMO=$work/demo PROBE=$work/probe/dist/web SCREENSHOTS=$work/screenshots \
  RECORDING=$root/tests/ship/tour.rec TRACE=$work/tour.trace \
  node --test --test-concurrency=1 --test-reporter=spec --test-name-pattern="${1:-.}" \
  tests/browser/*.test.mjs || die "the browser's tests failed"
(($# > 0)) || check_replay "$work/tour.trace"
say "the screenshots are in $work/screenshots"
