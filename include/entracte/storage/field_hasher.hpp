#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include <entracte/storage/codec.hpp>

namespace entracte::detail {

/// Hashes a tree of values, with the calls of a `Codec`. A recording does that on every tick, so
/// none is virtual. The result is part of the recording's format.
class FieldHasher {
 public:
  std::uint64_t result() const { return hash_; }

  static constexpr bool loading() { return false; }
  static void fail(std::string_view /*why*/) {}
  static bool record() { return true; }
  std::size_t list(std::size_t size) { return add(size); }

  bool enter_field(std::string_view /*name*/) { return enter(); }
  bool enter_item(std::size_t /*index*/) { return enter(); }
  void leave() { --depth_; }

  static void unit(std::int64_t /*num*/, std::int64_t /*den*/, bool /*whole*/) {}

  bool boolean(bool value) { return add(value); }
  std::int64_t integer(std::int64_t value, std::int64_t, std::int64_t) { return add(value); }
  std::uint64_t natural(std::uint64_t value, std::uint64_t) { return add(value); }

  double real(double value) {
    constexpr std::uint64_t infinity = std::uint64_t{0x7FF} << 52;
    const auto bits = std::bit_cast<std::uint64_t>(value);
    add(bits << 1 > infinity << 1 ? 1 : bits);  // A NaN's bits vary.
    return value;
  }

  std::string_view text(std::string_view value);
  std::span<const std::byte> blob(std::span<const std::byte> value);

  /// For a hash table, whose order differs between standard libraries: its items are summed.
  template <class Container, class Hash>
  void in_any_order(const Container& container, Hash hash_item) {
    const std::uint64_t before = hash_;
    std::uint64_t sum = 0;
    for (const auto& element : container) {
      hash_ = 1;
      hash_item(element);
      sum += scrambled(hash_);
    }
    hash_ = before;
    add(sum);
  }

 private:
  static std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ value >> 32) * 0x9E3779B97F4A7C15;
    return value ^ value >> 29;
  }

  // No value's scrambling waits for the one before, so the processor overlaps them.
  template <class T>
  T add(T value) {
    hash_ = hash_ * 5 + scrambled(static_cast<std::uint64_t>(value));
    return value;
  }

  bool enter() {
    if (depth_ == max_save_depth) return false;
    ++depth_;
    return true;
  }

  std::uint64_t hash_ = 1;
  std::size_t depth_ = 1;
};

}  // namespace entracte::detail
