# Checks the #include lines of the files under include/ and src/.

BEGIN {
  base = "core time flow input"
  below_app = base " entracte adapters backend"
  below_ui = below_app " app graphics audio storage"

  # What each layer may include besides itself. "entracte" is <entracte/entracte.hpp>.
  may["os"] = ""
  may["core"] = ""
  may["time"] = ""
  may["flow"] = "core time"
  may["input"] = "core"
  may["entracte"] = base
  may["adapters"] = "core input"
  may["backend"] = "core input app"
  may["app"] = below_app
  may["graphics"] = may["audio"] = may["storage"] = below_app " app"
  may["ui"] = below_ui
  may["screens"] = may["tools"] = below_ui " ui"
  may["host"] = below_ui " ui screens tools"
  may["kit"] = may["host"] " host"
  may["opengl"] = may["speaker"] = may["kit"] " kit"
  may["sdl"] = may["glfw"] = may["sfml"] = may["raylib"] = may["opengl"] " opengl speaker"
  may["chain"] = "core time flow input"
  may["engine"] = may["sdl"] " sdl chain"

  # Private headers that give no access to any part of a game.
  plumbing = "app/characters.hpp core/scopes.hpp"
standard_only = "core time flow input entracte chain"
  backends = "sdl opengl glfw sfml raylib speaker"
  public_dependencies = "adapters engine " backends
}

function among(word, list) { return index(" " list " ", " " word " ") > 0 }

# From a path below include/entracte/ or a tier's folder in src/.
function layer_of(path) {
  if (path ~ /^classic\/engine/) return "engine"
  if (path ~ /^classic/) return "chain"
  sub(/[.\/].*/, "", path)
  return path
}

function refuse(why) {
  print FILENAME ":" FNR ": " why
  failed = 1
}

FNR == 1 {
  files++
  public = FILENAME ~ /^include\//
  path = FILENAME
  sub(/^src\/backends\/classic/, "classic/engine", path)
  sub(/^(include\/entracte|src\/[a-z]+)\//, "", path)
  layer = layer_of(path)
  if (!(layer in may)) refuse("the layer " layer " is not in scripts/lib/layers.awk")
}

/^[ \t]*#[ \t]*include[ \t]*["<]/ {
  match($0, /["<][^">]*/)
  private = substr($0, RSTART, 1) == "\""
  header = substr($0, RSTART + 1, RLENGTH - 1)

  if (private || sub(/^entracte\//, "", header)) {
    other = private && header ~ /^classic\// && layer == "engine" ? layer : layer_of(header)
    allowed = other == layer || other == "os" || among(other, may[layer])
    if (layer == "time" && header == "core/basics.hpp") allowed = 1
    if (among(layer, "app backend") && header == "graphics/color.hpp") allowed = 1
    if (public && private) refuse("a public header includes the private " header)
    else if (header ~ /\.\./ || !allowed) refuse(layer " may not include " header)
    else if (private && other == "core" && layer != "core" && header != "core/scopes.hpp")
      refuse("other layers reach the core through <entracte/core/extension.hpp>, not " header)
    else if (among(layer, backends) && other != layer && (private || header == "core/extension.hpp"))
      refuse("a back end uses only the public interface, not " header)
    else if (layer == "engine" && private && !among(other, "engine sdl core"))
      refuse("the classic engine uses only the kit's public interface, not " header)
    else if (among(header, plumbing) || (layer == "backend" && other == "os")) next
else if (layer == "backend" && other != layer && private)
      refuse("the back ends' interface uses only public headers, not " header)
    else if (layer == "screens" && other != layer && (private || header == "core/extension.hpp"))
      refuse("the screens use only the public interface, not " header)
  } else if (header ~ /[.\/]/ && header != "cxxabi.h") {
    if (among(layer, standard_only)) refuse(layer " may have no dependency, such as " header)
    else if (public && !among(layer, public_dependencies))
      refuse("a public header of " layer " includes the dependency " header)
    else if (header ~ /^SDL/ && !among(layer, "adapters sdl engine"))
      refuse(layer " may not include SDL")
    else if (header ~ /^(GLFW\/|SFML\/|GL\/|GLES|raylib|rlgl)/ && !among(layer, public_dependencies))
      refuse(layer " may not include a window library, such as " header)
  }
}

layer != "core" && /(^|[^A-Za-z_])(record_of|Machine|RequestNode)([^A-Za-z_]|$)/ {
  refuse("other layers reach the core through its extension points, not its insides")
}

/^[ \t]*#.*SDL_(MAJOR|VERSION)/ && !among(layer, "adapters sdl engine") {
  refuse("only SDL's back end knows SDL's version")
}

END {
  if (!failed) print "layers: " files " files include only what they may"
  exit failed
}
