#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace entracte::detail {

/// Reads any bytes into `root`. Returns what keeps them from being one CBOR value within the limits
/// of a save, or nothing.
std::string parse_cbor(std::string_view bytes, nlohmann::json& root);

}  // namespace entracte::detail
