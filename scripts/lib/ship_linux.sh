# shellcheck shell=bash
# SDL leaves out each kind of display or sound whose headers it does not find.
need_to_ship_linux() {
  need clang-19 libfontconfig-dev libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev \
    libxrandr-dev libxss-dev libwayland-dev libxkbcommon-dev libdecor-0-dev libgl-dev libegl-dev \
    libgles-dev libasound2-dev libpulse-dev libudev-dev libdbus-1-dev libibus-1.0-dev
}
