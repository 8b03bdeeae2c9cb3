# Refuses the forms of co_await that GCC 12 miscompiles (docs/flow.md), as far as the text shows
# them. It cannot tell whose struct a temporary is, so it lets aggregates pass.

function refuse(why) {
  print FILENAME ":" FNR ": GCC 12 may miscompile " why ". See docs/flow.md."
  failed = 1
}

function check(before, after) {
  sub(/.*[;{}]/, "", before)
  if (gsub(/\(/, "(", before) > gsub(/\)/, ")", before)) {
    refuse("co_await in a condition or an argument")
  }
  sub(/(if|while) \(.*\) $/, "", before)
  if (before ~ / (&&|\|\||\?) /) refuse("co_await after &&, || or ?")
  if (after ~ / \? /) refuse("?: inside co_await")
  if (after ~ /[( ]\[(=|(&[a-z_]*, |this, )*[a-z_]+[],= ])/ && after !~ /\[(&[a-z_]*, )*this(, &[a-z_]*)*\]/) {
    refuse("a lambda that captures by value inside co_await")
  }
}

FNR == 1 { text = "" }

{
  line = $0
  gsub(/"([^"\\]|\\.)*"/, "\"\"", line)
  sub(/\/\/.*/, "", line)
  sub(/operator co_await/, "", line)
  sub(/^ +/, "", line)
  text = text " " line
}

line ~ /;$|[{}]$/ {
  while (match(text, /co_await /)) {
    before = substr(text, 1, RSTART - 1)
    after = text = substr(text, RSTART + RLENGTH)
    sub(/;.*/, "", after)
    check(before, after)
  }
  text = ""
}

END { exit failed }
