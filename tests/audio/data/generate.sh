#!/bin/sh
# Makes the Ogg files that the tests read. Needs oggenc, from vorbis-tools.
set -eu
cd "$(dirname "$0")"

# tone FILE RATE SECONDS HERTZ...: a sine at half of full scale on each channel.
tone() {
  file=$1 rate=$2 seconds=$3
  shift 3
  LC_ALL=C awk -v rate="$rate" -v seconds="$seconds" -v list="$*" 'BEGIN {
    channels = split(list, hertz)
    for (i = 0; i < rate * seconds; i++)
      for (c = 1; c <= channels; c++) {
        sample = int(16384 * sin(6.283185307179586 * hertz[c] * i / rate) + 65536.5) % 65536
        printf "%c%c", sample % 256, int(sample / 256)
      }
  }' | oggenc --quiet --raw --raw-chan $# --raw-rate "$rate" --serial 1 ${skeleton:+--skeleton} \
    --output "$file" -
}

tone stereo_440_660.ogg 44100 4 440 660
tone mono_1000.ogg 22050 0.25 1000
skeleton=yes
tone skeleton_500.ogg 22050 0.25 500
