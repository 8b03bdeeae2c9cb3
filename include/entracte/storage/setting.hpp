#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace entracte {
namespace detail {

using SettingValue =
    std::variant<bool, std::int64_t, double, std::string, std::vector<std::string>>;

/// A `Setting` without its type. An enum is held as the name of its value.
struct SettingSpec {
  std::string key{};
  SettingValue fallback{};
  SettingValue lowest{};
  SettingValue highest{};
  std::vector<std::string> choices{};
  bool single_precision = false;
  bool listed = true;
};

template <class T>
concept SettingNumber = std::floating_point<T> || (std::integral<T> && !std::same_as<T, bool> &&
                                                   std::numeric_limits<T>::digits < 64);

}  // namespace detail

/// Describes one entry of `settings.toml`: its key, its default and what it may hold. `T` is
/// `bool`, a number, an enum, `std::string` or `std::vector<std::string>`. Dots in the key make
/// sections.
///
///     const Setting<bool> shake{"game.shake", true};
///     const Setting<int> lives{"game.lives", 3, 1, 9};
///     const Setting<Speed> speed{"game.speed", Speed::normal, {"slow", "normal", "fast"}};
template <class T>
class Setting {
  static_assert(
      std::same_as<T, bool> || detail::SettingNumber<T> || std::is_enum_v<T> ||
          std::same_as<T, std::string> || std::same_as<T, std::vector<std::string>>,
      "entracte: a Setting holds a bool, a number that fits in std::int64_t or double, an enum, a "
      "std::string or a std::vector<std::string>.");

 public:
  using Value = T;

  Setting(std::string key, const T& fallback)
    requires(!std::is_enum_v<T>)
      : spec_{.key = std::move(key), .single_precision = std::same_as<T, float>} {
    spec_.fallback = pack(fallback);
    if constexpr (detail::SettingNumber<T>) {
      spec_.lowest = pack(std::numeric_limits<T>::lowest());
      spec_.highest = pack((std::numeric_limits<T>::max)());
    }
  }

  /// A number from `low` to `high`, both included.
  Setting(std::string key, T fallback, T low, T high)
    requires detail::SettingNumber<T>
      : Setting(std::move(key), fallback) {
    spec_.lowest = pack(low);
    spec_.highest = pack(high);
  }

  /// One of some words. For an enum, they name its values 0, 1, 2 and so on.
  Setting(std::string key, const T& fallback, std::vector<std::string> words)
    requires(std::is_enum_v<T> || std::same_as<T, std::string>)
      : spec_{.key = std::move(key), .choices = std::move(words)} {
    spec_.fallback = pack(fallback);
  }

  /// A copy whose default a new `settings.toml` does not show: for what few players would edit.
  [[nodiscard]] Setting unlisted() const {
    Setting copy = *this;
    copy.spec_.listed = false;
    return copy;
  }

  const std::string& key() const { return spec_.key; }
  T fallback() const { return unpack(spec_.fallback); }
  T lowest() const
    requires detail::SettingNumber<T>
  {
    return unpack(spec_.lowest);
  }
  T highest() const
    requires detail::SettingNumber<T>
  {
    return unpack(spec_.highest);
  }
  /// Empty unless it is one of some words.
  const std::vector<std::string>& choices() const { return spec_.choices; }

 private:
  friend class Settings;

  detail::SettingValue pack(const T& value) const {
    if constexpr (std::is_enum_v<T>) {
      const auto index = static_cast<std::size_t>(value);
      return index < choices().size() ? choices()[index] : std::to_string(index);
    } else if constexpr (std::floating_point<T>) {
      return static_cast<double>(value);
    } else if constexpr (detail::SettingNumber<T>) {
      return static_cast<std::int64_t>(value);
    } else {
      return value;
    }
  }

  T unpack(const detail::SettingValue& value) const {
    if constexpr (std::is_enum_v<T>) {
      for (std::size_t i = 0; i < choices().size(); ++i) {
        if (choices()[i] == std::get<std::string>(value)) return static_cast<T>(i);
      }
      return T{};
    } else if constexpr (std::floating_point<T>) {
      return static_cast<T>(std::get<double>(value));
    } else if constexpr (detail::SettingNumber<T>) {
      return static_cast<T>(std::get<std::int64_t>(value));
    } else {
      return std::get<T>(value);
    }
  }

  detail::SettingSpec spec_;
};

}  // namespace entracte
