#pragma once

#include <span>
#include <vector>

namespace entracte::detail {

/// A list that is filled and emptied in each frame. Unlike a vector, it hands out room without
/// writing to it first.
template <class T>
class GrowingList {
 public:
  /// Adds that many items for the caller to write, and gives the first.
  T* extend(std::size_t count) {
    if (size_ + count > room_.size()) room_.resize(2 * (size_ + count));
    T* first = room_.data() + size_;
    size_ += count;
    return first;
  }
  void push_back(T item) { *extend(1) = item; }
  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::span<const T> items() const { return {room_.data(), size_}; }

 private:
  std::vector<T> room_;
  std::size_t size_ = 0;
};

}  // namespace entracte::detail
