#pragma once

#include <vector>

#include <entracte/core/erased.hpp>

namespace entracte::detail {

/// Services by type. One that is replaced stays alive, since states may still refer to it.
class Services {
 public:
  Services() = default;
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services() { clear(); }

  void add(TypeId type, const void* service, BoxPtr owner);
  void add_lazy(TypeId type, Callback<void*()> get);
  void* find(TypeId type) const;
  bool empty() const { return entries_.empty() && !fallback; }
  /// Newest first, so that each one's destructor can still use the older ones.
  void clear();

  Callback<void*(TypeId)> fallback;  ///< Asked for what is not here.

 private:
  struct Entry {
    TypeId type;
    void* service;
    BoxPtr owner;
    Callback<void*()> get;
  };
  std::vector<Entry> entries_;
};

}  // namespace entracte::detail
