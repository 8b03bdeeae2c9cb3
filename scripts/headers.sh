#!/usr/bin/env bash
# headers: each public header compiles alone, and after <windows.h>
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @compiler @libraries @example-libraries @header-tools
need_sdl3
rm -rf build/headers
mkdir -p build/headers/portable
status=0

# Those under detail/ are parts of the headers that include them.
find include -name '*.hpp' -not -path '*/detail/*' | sed 's|^include/||' | sort >build/headers/list.txt
flags=(-std=c++20 -fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -Iinclude)
read -r -a sdl2 <<<"$(pkg-config --cflags sdl2 | sed 's/-I/-isystem/g')"
xargs -P "$jobs" -I HEADER g++ "${flags[@]}" "${sdl2[@]}" -DENTRACTE_SDL_MAJOR=2 \
  -include HEADER -x c++ /dev/null <build/headers/list.txt || status=1

# These libraries' headers are the same on every system, which SDL2's are not.
ln -s "$sdl3_prefix/include/SDL3" /usr/include/SFML /usr/include/GLFW build/headers/portable
mingw=(x86_64-w64-mingw32-g++-posix -isystem build/headers/portable -DENTRACTE_SDL_MAJOR=3)
# MinGW's standard library defines NOMINMAX, which Microsoft's does not.
{
  echo '#include <bits/stdc++.h>'
  echo '#include <SFML/Graphics.hpp>' # It does not survive those macros itself.
  echo '#include <windows.h>'
  echo '#define min(a, b) (((a) < (b)) ? (a) : (b))'
  echo '#define max(a, b) (((a) > (b)) ? (a) : (b))'
  echo '#define small char'
  sed 's/.*/#include <&>/' build/headers/list.txt
} >build/headers/after_windows.cpp
"${mingw[@]}" "${flags[@]}" build/headers/after_windows.cpp || status=1

# A macro that only renames, as DrawText becomes DrawTextA, compiles and then fails to link.
"${mingw[@]}" -dM -E -include windows.h -x c++ /dev/null |
  awk '$3 ~ /^__MINGW_NAME_U?AW/ { print $2 }' >build/headers/renamed.txt
[[ -s build/headers/renamed.txt ]] || die "found no renaming macro in <windows.h>"
if grep -rnwF -f build/headers/renamed.txt include; then
  say "<windows.h> renames a name in the lines above"
  status=1
fi

((status == 0)) || exit 1
echo "headers: $(wc -l <build/headers/list.txt) compile alone and after <windows.h>"
