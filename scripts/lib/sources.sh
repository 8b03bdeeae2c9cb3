# shellcheck shell=bash
# Fills the cache of pinned releases (cmake/sources/pins.cmake) from Debian's archive.

# apt checks each file against Debian's signature, and CMake checks it again against its pin. What
# is still missing afterwards, CMake downloads.
fill_source_cache() {
  local missing
  missing=$(cmake -P cmake/sources/list_missing.cmake)
  [[ -n $missing && -z ${ENTRACTE_MIRROR:-} ]] && have apt-get || return 0
  need debian-archive-keyring

  # With lists of its own, this needs no root and leaves the system's apt as it is.
  local work suite package file
  work=$(mktemp -d)
  mkdir -p "$work/lists/partial"
  local debian="[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian"
  printf '%s\n' "deb-src $debian trixie main" "deb $debian bookworm main" >"$work/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o Dir::State::status=/dev/null
    -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 -o Acquire::Languages=none)
  say "fetching the pinned sources from Debian"
  "${apt[@]}" update >&2 || true

  while read -r suite package file; do
    mkdir -p "$work/$package" "${file%/*}"
    (
      cd "$work/$package" || exit
      if [[ $file == *.deb ]]; then
        "${apt[@]}" download "$package/$suite" && fetched=$(echo ./*.deb)
      else
        "${apt[@]}" source --download-only --only-source "$package/$suite" && fetched=${file##*/}
      fi &&
        # The name of a package's file has its epoch, which the pool's name lacks.
        [[ ${fetched/_[0-9]%3a/_} == *"${file##*/}" ]] &&
        mv "$fetched" "$file.$$" && mv "$file.$$" "$file"
    ) >/dev/null </dev/null || say "apt does not have ${file##*/}; CMake will download it"
  done <<<"$missing"
  rm -rf "$work"
}
