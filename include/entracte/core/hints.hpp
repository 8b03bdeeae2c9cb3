#pragma once

// What the inline parts of the core tell the optimiser.

#if defined(__GNUC__)
#define ENTRACTE_DETAIL_APART [[gnu::noinline]]
#else
#define ENTRACTE_DETAIL_APART
#endif

namespace entracte::detail {

/// Lets the optimiser rely on a fact. UndefinedBehaviorSanitizer checks it.
inline void assume([[maybe_unused]] bool fact) {
#if defined(__GNUC__)
  if (!fact) __builtin_unreachable();
#endif
}

}  // namespace entracte::detail
