#pragma once

namespace entracte::detail {

/// Whether scripts, the explorer and the inspector are there. A shipped game has them only if it
/// asks. Code that a game can reach names them under this condition, so that the linker drops them.
#ifdef ENTRACTE_NO_TOOLS
inline constexpr bool has_developer_tools = false;
#else
inline constexpr bool has_developer_tools = true;
#endif

}  // namespace entracte::detail
