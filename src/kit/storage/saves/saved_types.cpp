#include <entracte/core/state.hpp>

#include "storage/saves/save_access.hpp"

namespace entracte::detail {

std::string SavedTypes::add(SavedType type) {
  if (type.name.empty() || type.version < 1) {
    return "a state's saved_as needs a name and a version of 1 or more";
  }
  for (SavedType& known : types_) {
    if (*known.type == *type.type) {
      known = std::move(type);
      return {};
    }
    if (known.name == type.name) {
      return "two states are saved as \"" + type.name + "\". Give each a saved_as of its own";
    }
  }
  types_.push_back(std::move(type));
  return {};
}

const SavedType* SavedTypes::find(std::string_view name) const {
  for (const SavedType& known : types_) {
    if (known.name == name) return &known;
  }
  return nullptr;
}

const SavedType* SavedTypes::find(const State& state) const {
  for (const SavedType& known : types_) {
    if (*known.type == typeid(state)) return &known;
  }
  return nullptr;
}

}  // namespace entracte::detail
