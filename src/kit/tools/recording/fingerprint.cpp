#include "tools/recording/fingerprint.hpp"

#include "storage/saves/checksum.hpp"
#include "tools/state_walk.hpp"

namespace entracte::detail {
namespace {

// SplitMix64's mixer: every bit of the result depends on every bit of both.
std::uint64_t stir(std::uint64_t hash, std::uint64_t value) {
  hash = hash * 0x9e3779b97f4a7c15 + value + 1;
  hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
  return hash ^ (hash >> 31);
}

}  // namespace

bool Fingerprint::take(App& app) {
  sums_.clear();
  saved_.clear();
  running_total_ = 0;
  renamed_ = false;
  walk_states(app.stack(), WalkOrder::bottom_up, [this](State& state, int) { add_state(state); });
  renamed_ = renamed_ || names_.size() != sums_.size();
  names_.resize(sums_.size());

  std::uint64_t random = 0;
  for (const std::uint64_t word : app.random().snapshot()) random = stir(random, word);
  add_sum(random);
  total_ = static_cast<std::uint16_t>(running_total_);
  return renamed_;
}

void Fingerprint::add_state(State& state) {
  const std::size_t place = sums_.size();
  if (place == names_.size() || names_[place] != state.state_name()) {
    names_.resize(place);
    names_.emplace_back(state.state_name());
    renamed_ = true;
  }
  const std::optional<std::uint64_t> fields = saved_checksum(state);
  if (fields) saved_.push_back(place);
  add_sum(stir(fields.value_or(0), state.is_paused() ? 1 : 0));
}

void Fingerprint::add_sum(std::uint64_t hash) {
  sums_.push_back(static_cast<std::uint16_t>(hash));
  running_total_ = stir(running_total_, hash);
}

}  // namespace entracte::detail
