#!/usr/bin/env bash
# threads: posting and loading under ThreadSanitizer
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

restart_without_address_randomisation "$@"
need @compiler @test-libraries
configure threads threads
export TSAN_OPTIONS=halt_on_error=1
test_folders threads core flow
