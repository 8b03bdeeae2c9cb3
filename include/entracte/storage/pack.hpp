#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <entracte/storage/archive.hpp>

namespace entracte::detail {

std::string pack_fields(const std::function<void(Archive&)>& list);
bool unpack_fields(std::string_view bytes, const std::function<void(Archive&)>& list);

/// One value of any type that an `Archive` takes, as bytes. Empty if it cannot be written.
template <class T>
std::string pack(const T& value) {
  return pack_fields([&](Archive& archive) { archive("v", const_cast<T&>(value)); });
}

/// False if the bytes are not those of such a value; `value` may be half changed then.
template <class T>
bool unpack(std::string_view bytes, T& value) {
  return unpack_fields(bytes, [&](Archive& archive) { archive("v", value); });
}

}  // namespace entracte::detail
