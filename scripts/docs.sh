#!/usr/bin/env bash
# docs: the code in the docs stands in its source files, and their links lead somewhere
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need git
project_files '*.md' | xargs awk -f scripts/lib/docs.awk
