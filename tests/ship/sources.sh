#!/usr/bin/env bash
# The cache of pinned sources, with an archive and a mirror of the test's own. Usage: sources.sh CMAKE
set -euo pipefail
cmake=$1
fetch=$(cd "$(dirname "$0")/../../cmake/sources" && pwd)/fetch.cmake
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export ENTRACTE_CACHE="$scratch/Zoë's cache" ENTRACTE_MIRROR=file://$scratch/mirror

mkdir mirror sample-1.0
echo "the right file" >sample-1.0/README
tar -czf good.tar.gz sample-1.0
hash=$("$cmake" -E sha256sum good.tar.gz | cut -c 1-64)
cat >fetch.cmake <<END
cmake_minimum_required(VERSION 3.21)
include("$fetch")
entracte_pin(sample $hash DEBIAN stable sample s/sample/sample_1.0+ds.tar.gz)
entracte_fetch(error sample)
if(NOT error)
  file(READ "\${entracte_sample_source}/README" error)
endif()
message("\${error}")
END
name=sample_1.0+ds.tar.gz

# gives CASE TEXT...: fetching says each of those.
gives() {
  local output
  output=$("$cmake" -P fetch.cmake 2>&1)
  for text in "${@:2}"; do
    [[ $output == *"$text"* ]] || { echo "Failed: $1 should say '$text', not: $output" && exit 1; }
  done
}

gives "a missing archive" "Cannot download $name" "save it as $ENTRACTE_CACHE/$name" "$hash"

echo "<html>Sign in</html>" >"mirror/$name"
gives "a wrong download" "it is another file"
[[ -z $(find "$ENTRACTE_CACHE" -name "$name*") ]] || { echo "Failed: it was kept" && exit 1; }

head -c 50 good.tar.gz >"$ENTRACTE_CACHE/$name"
gives "a cut archive in the cache" "$ENTRACTE_CACHE/$name is damaged" "Delete it"

rm "$ENTRACTE_CACHE/$name"
cp good.tar.gz "mirror/$name"
gives "a download" downloading "the right file"

rm -r mirror "$ENTRACTE_CACHE/unpacked"
gives "a filled cache with no mirror" "the right file"
