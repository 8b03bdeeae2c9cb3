#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace entracte::detail {

/// Numbers gamepads from 0, so that one that is plugged in again gets the number it had. One that
/// was never seen takes the lowest free number, and so stands in for a pad that has gone.
class PadSlots {
 public:
  /// What the system can tell of a pad. Any part may be empty.
  struct Identity {
    std::string model{};
    std::string serial{};
    std::string port{};
  };

  /// `device` is the system's own handle, which need only be unique among connected pads.
  int connect(std::int64_t device, Identity identity);
  std::optional<int> disconnect(std::int64_t device);
  std::optional<int> find(std::int64_t device) const;

 private:
  struct Slot {
    std::optional<std::int64_t> device;
    Identity identity;
  };
  std::vector<Slot> slots_;
};

}  // namespace entracte::detail
