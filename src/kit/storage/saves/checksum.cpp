#include "storage/saves/checksum.hpp"

#include <xxhash.h>

#include <entracte/core/state.hpp>
#include <entracte/storage/archive.hpp>

#include "storage/saves/save_access.hpp"

namespace entracte::detail {

std::string_view FieldHasher::text(std::string_view value) {
  blob(std::as_bytes(std::span(value)));
  return value;
}

std::span<const std::byte> FieldHasher::blob(std::span<const std::byte> value) {
  add(XXH3_64bits(value.data(), value.size()));
  return value;
}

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
