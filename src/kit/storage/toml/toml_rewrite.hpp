#pragma once

#include <span>

#include "storage/toml/toml_edit.hpp"

namespace entracte::detail {

/// Makes any changes, and prints the document anew. Comments and what was in the way are lost. It
/// fails only if the result passes a limit.
TomlDocument edit_by_rewriting(const TomlDocument& old, std::span<const TomlEdit> edits);

}  // namespace entracte::detail
