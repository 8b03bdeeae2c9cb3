#pragma once

#include <functional>
#include <string>
#include <vector>

namespace entracte::detail {

struct ScriptLine {
  std::string text;
  /// The stack when a move began with this line; empty for its other lines.
  std::string stack{};
};
using ScriptLines = std::vector<ScriptLine>;

std::string to_script(const ScriptLines& lines);

/// Takes out what `still_fails` can do without. That may give up, by saying no from then on.
ScriptLines shrink(ScriptLines lines, const std::function<bool(const ScriptLines&)>& still_fails);

}  // namespace entracte::detail
