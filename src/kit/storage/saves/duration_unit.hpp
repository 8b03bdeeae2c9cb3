#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace entracte::detail {

/// What a duration counts: `num / den` seconds. Both are positive.
struct DurationUnit {
  std::int64_t num = 1;
  std::int64_t den = 1;
};

/// As a save names it: "60s", "1/1000s".
std::string unit_name(DurationUnit unit);
std::optional<DurationUnit> unit_named(std::string_view name);

/// The number `count` in another unit; if `whole`, rounded to the nearest integer. Null if that
/// does not fit in 64 bits.
nlohmann::json convert_count(const nlohmann::json& count, DurationUnit from, DurationUnit to,
                             bool whole);

}  // namespace entracte::detail
