#include "storage/saves/duration_unit.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include "app/numbers.hpp"

namespace entracte::detail {
namespace {

using Magnitude = std::optional<std::uint64_t>;  // Empty if it is too large.
constexpr std::uint64_t largest_magnitude = (std::numeric_limits<std::uint64_t>::max)();

Magnitude product_of(std::uint64_t a, std::uint64_t b) {
  return b != 0 && a > largest_magnitude / b ? Magnitude() : a * b;
}

Magnitude nearest_magnitude(long double value) {
  const long double rounded = std::round(std::abs(value));
  return rounded < 0x1p64L ? static_cast<std::uint64_t>(rounded) : Magnitude();
}

long double scaled_count(long double count, DurationUnit from, DurationUnit to) {
  const auto real = [](std::int64_t value) { return static_cast<long double>(value); };
  return count * (real(from.num) * real(to.den)) / (real(from.den) * real(to.num));
}

// In integers where it can be, since a `long double` may have only 53 bits.
Magnitude scaled_magnitude(std::uint64_t count, DurationUnit from, DurationUnit to) {
  const std::int64_t nums = std::gcd(from.num, to.num);
  const std::int64_t dens = std::gcd(from.den, to.den);
  const Magnitude times = product_of(from.num / nums, to.den / dens);
  const Magnitude over = product_of(from.den / dens, to.num / nums);
  const auto roughly = [&](std::uint64_t part) {
    return nearest_magnitude(scaled_count(static_cast<long double>(part), from, to));
  };
  if (!times || !over) return roughly(count);
  const Magnitude most = product_of(count / *over, *times);
  const Magnitude rest = roughly(count % *over);
  return most && rest && *rest <= largest_magnitude - *most ? *most + *rest : Magnitude();
}

}  // namespace

std::string unit_name(DurationUnit unit) {
  return std::to_string(unit.num) + (unit.den == 1 ? "" : '/' + std::to_string(unit.den)) + 's';
}

std::optional<DurationUnit> unit_named(std::string_view name) {
  if (!name.ends_with('s')) return {};
  name.remove_suffix(1);
  const std::size_t slash = name.find('/');
  const auto number = [](std::string_view digits) {
    return parse_integer<std::int64_t>(digits).value_or(0);
  };
  const DurationUnit unit{number(name.substr(0, slash)),
                          slash == name.npos ? 1 : number(name.substr(slash + 1))};
  if (unit.num <= 0 || unit.den <= 0) return {};
  return unit;
}

nlohmann::json convert_count(const nlohmann::json& count, DurationUnit from, DurationUnit to,
                             bool whole) {
  const bool is_real = count.is_number_float();
  if (from.num == to.num && from.den == to.den && !(whole && is_real)) return count;

  const auto value = count.get<long double>();
  if (!whole) return static_cast<double>(scaled_count(value, from, to));

  const Magnitude magnitude = is_real ? nearest_magnitude(scaled_count(value, from, to))
                                      : scaled_magnitude(value < 0 ? 0 - count.get<std::uint64_t>()
                                                                   : count.get<std::uint64_t>(),
                                                         from, to);
  if (!magnitude) return nullptr;
  if (!(value < 0) || *magnitude == 0) return *magnitude;
  if (*magnitude > std::uint64_t{1} << 63) return nullptr;
  return static_cast<std::int64_t>(0 - *magnitude);
}

}  // namespace entracte::detail
