#include "plugin.hpp"

namespace {
struct Private {};
}  // namespace

entracte::Event plugin::shared_event() {
  static const Shared shared{7};
  return entracte::Event(shared);
}

entracte::Event plugin::private_event() {
  static const Private hidden;
  return entracte::Event(hidden);
}

const void* plugin::shared_type_address() { return entracte::detail::type_id<Shared>; }
