#!/usr/bin/env bash
# Plays the demo's archive in a root of its own, which holds only the libraries that every desktop
# has. Usage: linux.sh ARCHIVE TRACE, where the trace of tour.rec is written.
# shellcheck source-path=SCRIPTDIR source=../support/window.sh
source "$(dirname "$0")/../support/window.sh"
need bwrap xprop

system=$scratch/system
folder="/home/Zoë/My games"
mkdir -p "$system/$folder" "$system"/{proc,dev,tmp,etc/fonts}
tar -xzf "$1" -C "$system/$folder"
game=$folder/entracte-demo/entracte-demo
for name in libX11.so.6 libXext.so.6 libXi.so.6 libfontconfig.so.1; do
  library=$(PATH=$PATH:/sbin ldconfig -p | awk -v name=$name '$1 == name { print $NF; exit }')
  { echo "$library" && ldd "$library" | grep -o '/[^ ]*'; } | xargs cp -L --parents -t "$system"
done
cp -R --parents /usr/share/X11/locale "$system"
cp "$(dirname "$0")/no_fonts.conf" "$system/etc/fonts/fonts.conf"
cp "$(dirname "$0")/tour.rec" "$system/tmp"

for work in Entracte SDL FreeType HarfBuzz ICU Inter "Noto Sans" libvorbis zlib toml++ CLI11; do
  grep -qxF "$work" "$system/${game%/*}/licences.txt" || fail "there is no licence of $work"
done

start_display 960x540
# Any folder will do as the working one.
inside=(bwrap --bind "$system" / --ro-bind /proc /proc --dev-bind /dev /dev --chdir /tmp --die-with-parent
  --bind /tmp/.X11-unix /tmp/.X11-unix --clearenv --setenv DISPLAY "$DISPLAY" --setenv HOME /home/Zoë)

"${inside[@]}" "$game" --headless --replay tour.rec --trace - >"$2" || fail "the replay failed"
launch "${inside[@]}" "$game" --script any.script
finish 2
grep -q "left out of this shipped game" "$scratch/errors" || fail "scripts were shipped"

saw() { await "[0-9]+ $1"; }
launch "${inside[@]}" --setenv LANG ja_JP.UTF-8 "$game" --trace - --seed 1
saw "enter Title"
focus_window Limelight
[[ $(xprop -name Limelight -len 16 -f _NET_WM_ICON 32c _NET_WM_ICON) == *"= 256, 256"* ]] ||
  fail "the window has no icon"
# The screens fade in.
sleep 3
screenshot title
press Return
saw "enter Play"
press Escape
saw "enter Pause"
sleep 1
screenshot pause
eventually "the autosave" test -s "$system/home/Zoë/.local/share/entracte-demo/saves/autosave.save"
