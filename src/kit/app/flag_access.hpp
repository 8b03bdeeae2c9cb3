#pragma once

#include <entracte/app/flag.hpp>

namespace entracte::detail {

struct FlagAccess {
  static const std::string& name(const Flag& flag) { return flag.name_; }
  /// Empty for a switch.
  static const std::string& value_name(const Flag& flag) { return flag.value_name_; }
  static const std::string& help(const Flag& flag) { return flag.help_; }
  static bool take(const Flag& flag, const std::string& value) { return flag.take_(value); }
};

}  // namespace entracte::detail
