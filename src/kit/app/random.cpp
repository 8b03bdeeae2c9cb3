#include <entracte/app/random.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace entracte {

Random::Random(std::uint64_t seed) {
  // SplitMix64 spreads the seed over the whole state, and never gives all zeros.
  for (auto& word : words_) {
    seed += 0x9e3779b97f4a7c15;
    word = (seed ^ (seed >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    word ^= word >> 31;
  }
}

std::uint64_t Random::next() {
  const std::uint64_t result = std::rotl(words_[1] * 5, 7) * 9;
  const std::uint64_t shifted = words_[1] << 17;
  words_[2] ^= words_[0];
  words_[3] ^= words_[1];
  words_[1] ^= words_[2];
  words_[0] ^= words_[3];
  words_[2] ^= shifted;
  words_[3] = std::rotl(words_[3], 45);
  return result;
}

std::uint64_t Random::below(std::uint64_t count) {
  if (count == 0) return 0;
  const std::uint64_t uneven = (0 - count) % count;
  std::uint64_t bits = next();
  while (bits < uneven) bits = next();
  return bits % count;
}

int Random::between(int low, int high) {
  if (low > high) std::swap(low, high);
  const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(below(count)));
}

float Random::uniform(float low, float high) {
  if (low > high) std::swap(low, high);
  // Each product has at most 48 bits and is exact, so fusing it with the sum changes nothing.
  const double part = static_cast<double>(next() >> 40) * 0x1p-24;
  const auto value = static_cast<float>(double{low} * (1 - part) + double{high} * part);
  return value < high ? value : (std::max)(low, std::nextafter(high, low));
}

bool Random::chance(double probability) {
  return static_cast<double>(next() >> 11) * 0x1p-53 < probability;
}

void Random::restore(const Snapshot& snapshot) {
  words_ = snapshot == Snapshot{} ? Random().words_ : snapshot;
}

}  // namespace entracte
