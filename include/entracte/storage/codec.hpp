#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace entracte::detail {

inline constexpr std::size_t max_save_depth = 256;

/// One direction of an `Archive`: a walk over a tree of values that writes or reads them.
/// After the first failure, every call does nothing.
class Codec {
 public:
  virtual ~Codec() = default;

  virtual bool loading() const = 0;
  virtual void fail(std::string_view why) = 0;

  /// The current value is a record, or a list. `list` gives the length to go on with.
  virtual bool record() = 0;
  virtual std::size_t list(std::size_t size) = 0;

  /// Each steps into a part of the current value. If it returns true, `leave` steps back.
  virtual bool enter_field(std::string_view name) = 0;
  virtual bool enter_item(std::size_t index) = 0;
  virtual void leave() = 0;

  /// The current value is a duration that counts `num / den` seconds, and its count comes next.
  /// `whole` is true if that is an integer.
  virtual void unit(std::int64_t num, std::int64_t den, bool whole) = 0;

  /// Each takes the game's value and gives the one that it should have now.
  virtual bool boolean(bool value) = 0;
  virtual std::int64_t integer(std::int64_t value, std::int64_t low, std::int64_t high) = 0;
  virtual std::uint64_t natural(std::uint64_t value, std::uint64_t high) = 0;
  virtual double real(double value) = 0;
  virtual std::string_view text(std::string_view value) = 0;
  virtual std::span<const std::byte> blob(std::span<const std::byte> value) = 0;
};

}  // namespace entracte::detail
