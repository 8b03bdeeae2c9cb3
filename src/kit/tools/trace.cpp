#include "tools/trace.hpp"

namespace entracte::detail {

std::string describe_names(const std::vector<std::string>& names) {
  constexpr std::size_t most = 24;
  const std::size_t first = names.size() > most ? names.size() - most : 0;
  std::string text = first > 0 ? "[" + std::to_string(first) + " more, " : "[";
  for (std::size_t i = first; i < names.size(); ++i) {
    text.append(i > first ? ", " : "").append(names[i]);
  }
  return text + ']';
}

std::vector<std::string> state_names(Stack& stack) {
  std::vector<std::string> names;
  for (const State* state : states(stack)) names.emplace_back(state->state_name());
  return names;
}

}  // namespace entracte::detail
