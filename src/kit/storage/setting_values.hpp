#pragma once

#include <optional>
#include <string>

#include <entracte/storage/setting.hpp>

#include "storage/toml/toml.hpp"

namespace entracte::detail {

/// Whether the setting may hold that value, exactly as it is.
bool is_allowed(const SettingSpec& spec, const SettingValue& value);

/// The allowed value that a file's node means, if any.
std::optional<SettingValue> read_setting(const SettingSpec& spec, const TomlDocument& document,
                                         const toml::node& node);

/// The allowed value that is nearest to one that the game gives, if any.
std::optional<SettingValue> nearest_allowed(const SettingSpec& spec, SettingValue value);

std::string setting_literal(const SettingSpec& spec, const SettingValue& value);

/// Such as "a number from 0.0 to 1.0".
std::string describe_allowed(const SettingSpec& spec);

}  // namespace entracte::detail
