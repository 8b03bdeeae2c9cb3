#include <entracte/ui/text.hpp>

namespace entracte::ui {

Text Text::with(std::string_view name, Text value) const {
  Text copy = *this;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (names_[i] != name) continue;
    copy.values_[i] = std::move(value);
    return copy;
  }
  copy.names_.emplace_back(name);
  copy.values_.push_back(std::move(value));
  return copy;
}

bool operator==(const Text& a, const Text& b) {
  return a.source_ == b.source_ && a.verbatim_ == b.verbatim_ && a.names_ == b.names_ &&
         a.values_ == b.values_;
}

Text verbatim(std::string_view text) { return {std::string(text), true}; }

}  // namespace entracte::ui
