# shellcheck shell=bash
need_to_ship_windows() { need @windows-compiler; }
