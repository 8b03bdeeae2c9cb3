#pragma once

#include <entracte/core/event.hpp>

namespace plugin {

struct Shared {
  int value;
};

// Each gives a view that was made inside the shared library.
[[gnu::visibility("default")]] entracte::Event shared_event();
[[gnu::visibility("default")]] entracte::Event private_event();
[[gnu::visibility("default")]] const void* shared_type_address();

}  // namespace plugin
