#!/usr/bin/env bash
# Plays the shipped demo under Wine, as a player would. WINEPREFIX must be a prefix of the test's own.
# Usage: play.sh ZIP WINDOWS-DESKTOP RECORDING TRACE-TO-WRITE
# shellcheck source-path=SCRIPTDIR source=../support/window.sh
source "$(dirname "$0")/../support/window.sh"
: "${WINEPREFIX:?}"

desktop=$2
recording=$3
trace=$4
home="$scratch/Zoë 游戏"
mkdir "$home"
unzip -q "$1" -d "$home"
game=$(find "$home" -name '*.exe')
# Wine turns only the program's own path into one of Windows.
game_on_windows=Z:${game//\//\\}
data="$home/Мои данные"

# Windows ends a terminal's lines with a carriage return.
saw() { await "[0-9]+ $1"$'\r'; }
step() { echo "windows: $*"; }
play() { launch wine "$game" --trace - --seed 1 --data-dir "Z:$data" "$@"; }
geometry() { xdotool search --onlyvisible --name '^Limelight$' getwindowgeometry; }
has_size() { geometry | grep -q "Geometry: $1"; }
has_left() { ! geometry | grep -q "Position: $1 "; }

# start_wine DPI: Wine reads that, and joins a display, only when it starts.
start_wine() {
  wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null
  wine reg add 'HKCU\Software\Wine\X11 Driver' /v Managed /d N /f >/dev/null
  wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
  wineserver --wait
}

# A crash as the program ends may leave its status at 0.
ends_well() {
  finish 0
  ! grep -q 'Unhandled' "$scratch/errors" || fail "the program has crashed"
}

# For the picture alone: the screens fade in.
settled_screenshot() { sleep 1.5 && screenshot "$1"; }

needs_nothing_installed() {
  step "the program needs only what Windows has"
  local headers library
  headers=$(x86_64-w64-mingw32-objdump -p "$game")
  grep -q '^Subsystem.*Windows GUI' <<<"$headers" || fail "the program opens a console"
  while read -r library; do
    [[ ${library,,} =~ ^(advapi32|dwrite|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$ ]] ||
      fail "the program needs $library"
  done < <(awk '/DLL Name/ { print $3 }' <<<"$headers")
  launch wine "$desktop" explorer -- "$game_on_windows"
  await "has an icon"
  await "ProductName: Limelight"
  await "ProductVersion: [0-9]+\.[0-9]+\.[0-9]+"
  ends_well
}

the_recording_replays() {
  step "a recording replays"
  cp "$recording" "$home/記録.rec"
  launch wine "$game" --headless --replay "Z:$home/記録.rec" --trace "Z:$home/след.txt"
  ends_well
  cp "$home/след.txt" "$trace"
}

flags_print_to_a_terminal() {
  step "flags print to a terminal"
  launch wine "$desktop" type -- "$game_on_windows" --version
  await "Limelight [0-9.]+ \(Entracte .*"
  ends_well
  launch wine "$desktop" type -- "$game_on_windows" --replay Zoë.rec
  await "entracte: cannot read the recording Zoë.rec: .*"
  finish 2
}

an_error_is_shown_in_a_box() {
  step "with no terminal, an error is shown in a box"
  launch wine "$desktop" click -- "$game_on_windows" --replay Zoë.rec
  await "box Limelight: cannot read the recording Zoë.rec: .*"
  focus_window Limelight
  screenshot message-box
  press Return
  finish 2
}

a_game_reaches_the_high_scores() {
  step "a game, to the high scores"
  play
  saw "enter Title"
  focus_window Limelight
  settled_screenshot title
  press Return
  saw "enter Play"
  # Serve, and run from the ball. Losing takes 20 game seconds, which a busy machine stretches.
  press space
  hold Left
  settled_screenshot play
  local deadline=$((SECONDS + 300))
  until has_new_line "[0-9]+ enter GameOver"$'\r'; do
    ! has_ended || fail "the demo ended"
    ((SECONDS < deadline)) || fail "the game was never lost"
    sleep 0.2
  done
  let_go Left
  faded_in
  press Return
  saw "enter NameEntry"
  faded_in
  xdotool type "Zoe"
  press Return
  saw "enter HighScores"
  settled_screenshot high-scores
  press Escape
  saw "(enter|resume) Title"
  faded_in
  press Up Return
  ends_well
  grep -q '"Zoe"' "$data/scores.toml" || fail "the score was not kept"
}

# Entering a level saves too, so the save must change.
logging_off_saves() {
  step "logging off saves the game"
  local save=$data/saves/autosave.save
  play
  saw "enter Title"
  focus_window Limelight
  faded_in
  press Return
  saw "enter Play"
  eventually "the first save" test -s "$save"
  cp "$save" "$scratch/first.save"
  press space
  wineboot --end-session
  saw "exit Play"
  ends_well
  ! cmp -s "$save" "$scratch/first.save" || fail "the game was not saved"

  play
  saw "enter Title"
  focus_window Limelight
  faded_in
  press Return
  saw "enter Pause"
  settled_screenshot continued
  wineboot --end-session
  ends_well
}

# The demo brings the glyphs of its Japanese. Those of the name in the table are the system's.
other_scripts_are_drawn() {
  step "Japanese, and a name in the system's fonts"
  sed -i '1i language = "ja"' "$data/settings.toml"
  sed -i 's/"Zoe"/"한글 鬱 ไทย"/' "$data/scores.toml"
  rm "$data/saves/autosave.save"
  play
  saw "enter Title"
  focus_window Limelight
  faded_in
  press Down Down Return
  saw "enter HighScores"
  settled_screenshot japanese
  wineboot --end-session
  ends_well
}

# Without a window manager, Wine moves a window as Windows does: in a loop of its own.
the_game_goes_on_while_dragged() {
  step "the game goes on while its window is dragged"
  local X Y
  play --ticks 600
  saw "enter Intro"
  focus_window Limelight
  eval "$(xdotool search --onlyvisible --name '^Limelight$' getwindowgeometry --shell | grep '^[XY]=')"
  xdotool mousemove $((X + 200)) $((Y + 10)) mousedown 1 sleep 0.5 mousemove_relative 10 10 \
    sleep 0.2 mousemove_relative 10 10
  eventually "the window to move" has_left "$X,$Y"
  ! grep -q "^600 exit" "$output" || fail "the game was over before the drag"
  await "600 exit .*"
  screenshot dragged
  xdotool mouseup 1
  ends_well
}

# With no flags, the files go to %APPDATA%.
the_window_follows_the_displays_scale() {
  step "a double click, on a display at 150%"
  start_display 2400x1400
  unset SDL_VIDEODRIVER SDL_VIDEO_DRIVER
  start_wine 144
  launch wine "$desktop" click -- "$game_on_windows"
  eventually "a window of 1920 x 1080 and its frame" has_size '19[23].x11[012].'
  settled_screenshot scaled
  wineboot --end-session
  eventually "the program to end" has_ended
  start_wine 96
}

# A small window keeps a software renderer at full speed.
mkdir "$data"
printf '[video]\nwidth = 640\nheight = 360\n' >"$data/settings.toml"
wineserver --wait
start_display 800x500
unset SDL_VIDEODRIVER SDL_VIDEO_DRIVER
start_wine 96

needs_nothing_installed
the_recording_replays
flags_print_to_a_terminal
an_error_is_shown_in_a_box
a_game_reaches_the_high_scores
logging_off_saves
other_scripts_are_drawn
the_game_goes_on_while_dragged
wineserver --wait
the_window_follows_the_displays_scale
