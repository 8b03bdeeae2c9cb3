# shellcheck shell=bash
# Builds a game again when a file changes, and starts the new program where the old one was.

watch_say() { printf 'watch: %s\n' "$*" >&2; }

# watch_start FILE: runs that program. Its files are kept apart from the player's.
watch_start() {
  "$1" --data-dir "$watch_folder/data" --resume "$watch_folder/place.save" \
    ${watch_flags[@]+"${watch_flags[@]}"} &
  watch_pid=$! watch_running=$1
}

# The game writes down its place as it ends.
watch_stop() {
  [[ -n $watch_pid ]] || return 0
  kill "$watch_pid" 2>/dev/null || true
  wait "$watch_pid" || true
  watch_pid=
}

# The game runs from a copy, which lies beside the program so that it finds the same assets.
watch_rebuild() {
  if ! cmake --build "$watch_tree" --parallel "$watch_jobs" --target "$watch_target" >&2; then
    watch_say "the build has failed${watch_pid:+, so the old game goes on}. Waiting for a change."
    return
  fi
  if [[ -n $watch_pid ]]; then
    if cmp -s "$watch_program" "$watch_current"; then return; fi
    watch_stop
    [[ $watch_running == "$watch_previous" ]] || mv -f "$watch_running" "$watch_previous"
  fi
  rm -f "$watch_current"
  cp "$watch_program" "$watch_current"
  watch_say "starting the new build."
  watch_start "$watch_current"
}

# For a game that has ended by itself. The player's quitting ends the watch too.
watch_ended() {
  local status=0
  wait "$watch_pid" || status=$?
  watch_pid=
  ((status != 0)) || exit 0
  # A program that cannot restore the place ends with 2.
  if ((status == 2)) && [[ $watch_running == "$watch_current" && -f $watch_previous ]]; then
    watch_say "the new build cannot go on from there, so the old one does." \
      "To begin afresh, start the watch again."
    watch_start "$watch_previous"
  else
    watch_say "the game has ended with status $status. Waiting for a change."
  fi
}

# Waits a moment, and tells whether a file here has changed since the last call. One that is dated in
# the future does not count again and again.
watch_sees_change() {
  local changed
  mv -f "$watch_folder/now" "$watch_folder/before"
  touch "$watch_folder/now"
  sleep 0.2
  changed=$(find . \( -name '.?*' -o -path ./build -o -path ./dist \) -prune -o \
    -type f -newer "$watch_folder/before" ! -newer "$watch_folder/now" -print 2>/dev/null) || true
  [[ -n $changed ]]
}

# watch_game BUILD_FOLDER TARGET PROGRAM [FLAG...]: watches the working folder, until the game quits.
watch_game() {
  watch_tree=$1 watch_target=$2 watch_program=$3 watch_flags=("${@:4}")
  watch_folder=$watch_tree/watch/$watch_target
  watch_current=$watch_program-watched watch_previous=$watch_program-previous
  watch_jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
  watch_pid='' watch_running=''
  mkdir -p "$watch_folder"
  rm -f "$watch_folder/place.save" "$watch_previous"
  trap watch_stop EXIT
  trap 'exit 130' INT TERM

  touch "$watch_folder/now"
  watch_rebuild
  while true; do
    if [[ -n $watch_pid ]] && ! kill -0 "$watch_pid" 2>/dev/null; then watch_ended; fi
    if watch_sees_change; then watch_rebuild; fi
  done
}
