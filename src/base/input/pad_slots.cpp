#include <entracte/input/pad_slots.hpp>

#include <utility>

namespace entracte::detail {
namespace {

// How surely two identities are one pad. Many pads have no serial number, and two of one model
// can then be told apart only by where they are plugged in.
int likeness(const PadSlots::Identity& a, const PadSlots::Identity& b) {
  if (a.model != b.model || a.serial != b.serial) return 0;
  return a.port == b.port ? 2 : 1;
}

}  // namespace

int PadSlots::connect(std::int64_t device, Identity identity) {
  if (const auto known = find(device)) return *known;
  std::size_t best = slots_.size();
  int best_likeness = -1;
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    const int score = likeness(slots_[i].identity, identity);
    if (!slots_[i].device && score > best_likeness) {
      best = i;
      best_likeness = score;
    }
  }
  if (best == slots_.size()) slots_.emplace_back();
  slots_[best] = {device, std::move(identity)};
  return static_cast<int>(best);
}

std::optional<int> PadSlots::disconnect(std::int64_t device) {
  const auto slot = find(device);
  if (slot) slots_[*slot].device.reset();
  return slot;
}

std::optional<int> PadSlots::find(std::int64_t device) const {
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    if (slots_[i].device == device) return static_cast<int>(i);
  }
  return std::nullopt;
}

}  // namespace entracte::detail
