#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>

#include <entracte/storage/saves.hpp>

/// The notes that the shell adds to every save.
namespace entracte::detail::note {

inline constexpr const char* level = "shell.level";
inline constexpr const char* reached = "shell.reached";
inline constexpr const char* type = "shell.state";
inline constexpr const char* first_type = "shell.first_state";
inline constexpr const char* mode = "shell.mode";
inline constexpr const char* difficulty = "shell.difficulty";
inline constexpr const char* completed = "shell.completed";
inline constexpr const char* label = "shell.label";
/// See `stamp`.
inline constexpr const char* order = "shell.order";

/// Empty if it is not there.
inline std::string text(const SaveInfo& info, std::string_view name) {
  const auto found = info.notes.find(std::string(name));
  return found == info.notes.end() ? std::string() : found->second;
}

template <class Number = std::uint32_t>
Number number(const SaveInfo& info, std::string_view name) {
  const std::string digits = text(info, name);
  Number value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

/// The later of two saves has the higher one. It is the save's time in milliseconds, or more if
/// another was made in that second or the clock has been put back.
inline std::uint64_t stamp(const SaveInfo& info) {
  const auto seconds = static_cast<std::uint64_t>(std::max<std::int64_t>(info.time.unix_time, 0));
  return std::max(seconds * 1000, number<std::uint64_t>(info, order));
}

}  // namespace entracte::detail::note
