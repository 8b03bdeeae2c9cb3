#include <algorithm>
#include <utility>

#include <entracte/backend/audio_output.hpp>

namespace entracte::backend {

void AudioTap::mix(std::span<float> samples) {
  const std::scoped_lock lock(mutex_);
  std::ranges::fill(samples, 0.0f);
  if (fill_) fill_(samples.first(samples.size() / 2 * 2));
}

void AudioTap::open(Fill fill) {
  const std::scoped_lock lock(mutex_);
  fill_ = std::move(fill);
}

void AudioTap::close() { open(nullptr); }

}  // namespace entracte::backend
