#pragma once

#include <string>
#include <string_view>

namespace entracte::detail {

/// A name as it is compared: in lower case, without spaces, `_` and `-` between its letters.
std::string fold_input_name(std::string_view name);

}  // namespace entracte::detail
