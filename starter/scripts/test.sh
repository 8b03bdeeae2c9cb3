#!/usr/bin/env bash
# test: build the game and play the scripts in tests/
exec cmake --workflow --preset default
