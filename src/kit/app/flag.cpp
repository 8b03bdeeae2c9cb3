#include <entracte/app/flag.hpp>

#include <utility>

#include "app/numbers.hpp"

namespace entracte {
namespace {

template <class T, class Parse>
auto store_parsed(T& value, Parse parse) {
  return [&value, parse](const std::string& text) {
    const std::optional<T> parsed = parse(text);
    if (parsed) value = *parsed;
    return parsed.has_value();
  };
}

}  // namespace

Flag::Flag(std::string name, std::function<bool(const std::string&)> take, std::string help)
    : name_(std::move(name)),
      value_name_("VALUE"),
      help_(std::move(help)),
      take_(std::move(take)) {}

Flag::Flag(std::string name, bool& value, std::string help)
    : Flag(std::move(name), store_parsed(value, [](const std::string&) { return true; }),
           std::move(help)) {
  value_name_.clear();
}

Flag::Flag(std::string name, int& value, std::string help)
    : Flag(std::move(name), store_parsed(value, detail::parse_integer<int>), std::move(help)) {
  value_name_ = "N";
}

Flag::Flag(std::string name, double& value, std::string help)
    : Flag(std::move(name), store_parsed(value, detail::parse_decimal), std::move(help)) {
  value_name_ = "NUMBER";
}

Flag::Flag(std::string name, std::string& value, std::string help)
    : Flag(std::move(name), store_parsed(value, [](const std::string& text) { return text; }),
           std::move(help)) {
  value_name_ = "TEXT";
}

}  // namespace entracte
