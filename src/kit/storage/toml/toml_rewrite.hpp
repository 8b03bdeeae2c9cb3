#pragma once

#include <functional>
#include <span>

#include "storage/toml/toml_edit.hpp"

namespace entracte::detail {

/// Takes out of a document's `root` what can be spared.
using ThinToml = std::function<void(TomlDocument&)>;

/// Makes any changes, then calls `thin` if there is one, and prints the document anew. Comments and
/// what was in the way are lost. It fails only if the result passes a limit.
TomlDocument edit_by_rewriting(const TomlDocument& old, std::span<const TomlEdit> edits,
                               const ThinToml& thin = {});

}  // namespace entracte::detail
