#!/usr/bin/env bash
# Usage: test.sh PROGRAM
set -eu
echo 'library garden cellar library library quit hall' | "$1" | sed 's/Where to? ([^)]*) //g' |
  diff - <(
    cat <<'END'
A draughty hall.
(The library is being built. This happens once.)
Visit 1 to the library, which shelves 78498 primes.
Roses, mostly.
There is no "cellar".
Visit 2 to the library, which shelves 78498 primes.
END
  )
