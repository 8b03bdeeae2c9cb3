#!/usr/bin/env bash
# Watches a project whose "program" is a script around the coin game, so that a build takes no time.
# Usage: watch.sh COIN_GAME
set -euo pipefail
coin_game=$(realpath "$1")
library=$(realpath "$(dirname "$0")/../../starter/scripts/lib/watch.sh")
work=$(mktemp -d)
watcher=
trap '[[ -z $watcher ]] || kill "$watcher"; wait; rm -rf "$work"' EXIT
mkdir "$work/project"
cd "$work/project"
export XDG_DATA_HOME=$work/player

fail() {
  cat "$work/log"
  echo "FAILED: $1"
  exit 1
}
count() { grep -c -- "$1" "$work/log" || true; }
# await PATTERN TIMES
await() {
  local deadline=$((SECONDS + 60))
  until (($(count "$1") >= $2)); do
    ((SECONDS < deadline)) || fail "gave up waiting for '$1'"
    sleep 0.05
  done
}
# edit LINE...: the program's new source.
edit() {
  printf '%s\n' '#!/usr/bin/env bash' "$@" >"$work/game.sh"
  chmod +x "$work/game.sh"
  mv "$work/game.sh" game.sh
  touch game.sh
}
# playing NAME COMMAND...: a program that plays those commands, and then waits.
playing() {
  printf '%s\n' "${@:2}" 'press escape' 'wait 100000s' >"$work/$1.script"
  edit "exec '$coin_game' --headless --trace - --script '$work/$1.script' \"\$@\""
}

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(watched NONE)
add_custom_target(game COMMAND bash -n ${CMAKE_SOURCE_DIR}/game.sh
                       COMMAND cp ${CMAKE_SOURCE_DIR}/game.sh game)
END
cmake -B build >/dev/null
playing first 'until Title' 'press enter' 'text "Zoë"'
: >"$work/log"
bash -euc 'source "$1"; watch_game build game build/game' _ "$library" >>"$work/log" 2>&1 &
watcher=$!
await 'enter Pause' 1

edit 'if then'
await 'the build has failed, so the old game goes on' 1
(($(count 'syntax error') > 0)) || fail "the failed build's cause is not shown"
(($(count 'exit Play') == 0)) || fail "a failed build ended the game"

playing second 'expect text "Zoë"' 'text "!"'
await 'enter Pause' 2

edit 'exit 2'
await 'so the old one does' 1
await 'enter Pause' 3

edit 'kill -KILL $$'
await 'ended with status 137' 1

playing last 'expect text "Zoë!! has"'
await 'enter Pause' 4
[[ ! -e $XDG_DATA_HOME ]] || fail "it used the player's folder"

edit 'exit 0'
wait "$watcher" || fail "quitting the game did not end the watch well"
watcher=
