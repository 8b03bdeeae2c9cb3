#!/usr/bin/env bash
# format: lay out the C++ files with clang-format
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need git clang-format-19
project_files '*.cpp' '*.hpp' | xargs clang-format-19 -i
