#pragma once

namespace entracte::detail {

inline constexpr int max_pads = 8;

constexpr bool is_pad(int number) { return number >= 0 && number < max_pads; }

}  // namespace entracte::detail
