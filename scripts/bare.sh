#!/usr/bin/env bash
# bare: the core's tests without exceptions and RTTI
# shellcheck source=lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need @compiler @test-libraries
configure bare bare
test_folders bare core flow time
