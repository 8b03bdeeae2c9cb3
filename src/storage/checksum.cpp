#include "storage/checksum.hpp"

#include <array>
#include <bit>
#include <cmath>

#include <xxhash.h>

#include <entracte/core/state.hpp>
#include <entracte/storage/archive.hpp>

#include "storage/save_access.hpp"
#include "storage/save_format.hpp"

namespace entracte::detail {
namespace {

class FieldHasher final : public Codec {
 public:
  std::uint64_t result() const { return levels_[0].hash; }

  bool loading() const override { return false; }
  void fail(std::string_view /*why*/) override {}
  bool record() override { return true; }

  std::size_t list(std::size_t size, bool ordered) override {
    add(size);
    top().ordered = ordered;
    return size;
  }

  bool enter_field(std::string_view /*name*/) override { return enter(); }
  bool enter_item(std::size_t /*index*/) override { return enter(); }

  // A hash table's order differs between standard libraries, so its items are summed.
  void leave() override {
    const std::uint64_t part = levels_[depth_--].hash;
    top().ordered ? void(add(part)) : void(top().hash += part);
  }

  bool boolean(bool value) override { return add(value) != 0; }

  std::int64_t integer(std::int64_t value, std::int64_t, std::int64_t) override {
    add(static_cast<std::uint64_t>(value));
    return value;
  }

  std::uint64_t natural(std::uint64_t value, std::uint64_t) override { return add(value); }

  double real(double value) override {
    add(std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value));  // A NaN's bits vary.
    return value;
  }

  std::string_view text(std::string_view value) override {
    add(XXH3_64bits(value.data(), value.size()));
    return value;
  }

  std::span<const std::byte> blob(std::span<const std::byte> value) override {
    add(XXH3_64bits(value.data(), value.size()));
    return value;
  }

 private:
  struct Level {
    std::uint64_t hash;
    bool ordered;
  };

  Level& top() { return levels_[depth_]; }

  bool enter() {
    if (depth_ + 1 == levels_.size()) return false;
    levels_[++depth_] = {1, true};
    return true;
  }

  std::uint64_t add(std::uint64_t value) {
    const std::uint64_t product = (std::rotl(top().hash, 23) ^ value) * 0x9E3779B97F4A7C15;
    top().hash = product ^ (product >> 32);
    return value;
  }

  std::array<Level, max_save_depth> levels_{{{1, true}}};
  std::size_t depth_ = 0;
};

}  // namespace

std::optional<std::uint64_t> saved_checksum(State& state) {
  const Saves* saves = state.try_use<Saves>();
  const SavedType* type = saves ? SaveAccess::types(*saves).find(state) : nullptr;
  if (!type) return {};
  FieldHasher hasher;
  Archive archive(hasher, type->version);
  dynamic_cast<Saveable&>(state).fields(archive);
  return hasher.result();
}

}  // namespace entracte::detail
