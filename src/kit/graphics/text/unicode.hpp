#pragma once

#include <optional>

namespace entracte::detail {

/// A common mark, joiner or selector, which belongs to the character before it.
bool extends_previous(char32_t c);
/// Has no shape of its own, so no font need have it.
bool is_invisible(char32_t c);
/// A space that is dropped at the end of a wrapped line.
bool is_blank(char32_t c);
/// True for a right-to-left letter, false for a left-to-right one, and empty for all else.
std::optional<bool> runs_right_to_left(char32_t c);

}  // namespace entracte::detail
