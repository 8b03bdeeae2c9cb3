#pragma once

#include <string>
#include <string_view>

namespace entracte::detail {

inline constexpr std::string_view right_to_left_mark = "\xE2\x80\x8F";

/// `value` as it must stand in a sentence so as not to reorder it: between Unicode's isolate marks,
/// unless it could not anyway.
std::string isolated(std::string_view value, bool in_right_to_left);

}  // namespace entracte::detail
