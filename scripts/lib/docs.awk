# Checks Markdown files. A cpp block follows a line <!-- from: FILE -->, and its lines stand in that
# file in the same order. Indentation, blank lines and "// ..." do not count. A relative link names
# a file that exists.

function trimmed(text) {
  gsub(/^[ \t]+|[ \t\r]+$/, "", text)
  return text
}

function refuse(why) {
  print FILENAME ":" FNR ": " why
  failed = 1
}

function exists(path) { return system("test -e '" path "'") == 0 }

FNR == 1 { fenced = 0; source = "" }

/^[ \t]*```/ {
  fenced = !fenced
  if (!fenced) {
    if (source != "") close(source)
    source = ""
  } else if (previous ~ /^<!-- from: .* -->$/) {
    source = substr(previous, 12, length(previous) - 15)
    blocks++
    if (!exists(source)) {
      refuse("there is no file " source)
      source = ""
    }
  } else if ($0 ~ /```(cpp|c\+\+)/) {
    refuse("this code needs <!-- from: FILE --> on the line before it")
  }
  previous = ""
  next
}

{ previous = trimmed($0) }

fenced && source != "" && previous != "" && previous != "// ..." {
  found = 0
  while (!found && (getline line < source) > 0) found = trimmed(line) == previous
  if (!found) {
    refuse("not in " source ", or not in this order: " previous)
    close(source)
    source = ""
  }
}

!fenced {
  folder = FILENAME
  sub(/[^\/]*$/, "", folder)
  rest = $0
  gsub(/`[^`]*`/, "", rest)
  while (match(rest, /\]\([^)' ]*\)/)) {
    link = substr(rest, RSTART + 2, RLENGTH - 3)
    rest = substr(rest, RSTART + RLENGTH)
    sub(/#.*/, "", link)
    if (link != "" && link !~ /^[a-z]+:/ && !exists(folder link)) refuse("a dead link: " link)
  }
}

END {
  if (!failed) print "docs: " blocks + 0 " blocks of code match their files"
  exit failed
}
