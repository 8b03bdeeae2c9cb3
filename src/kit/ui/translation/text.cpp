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

Text Text::in(std::string_view context) const {
  Text copy = *this;
  copy.context_ = context;
  return copy;
}

bool operator==(const Text& a, const Text& b) {
  return a.source_ == b.source_ && a.kind_ == b.kind_ && a.context_ == b.context_ &&
         a.singular_ == b.singular_ && a.player_ == b.player_ && a.names_ == b.names_ &&
         a.values_ == b.values_;
}

Text verbatim(std::string_view text) { return {std::string(text), Text::Kind::verbatim}; }

Text plural(std::string_view one, std::string_view other, std::int64_t count) {
  Text text = Text(other).with("count", count);
  text.singular_ = one;
  return text;
}

Text date(int year, int month, int day) {
  const auto two_digits = [](int number) {
    return verbatim((number >= 0 && number < 10 ? "0" : "") + std::to_string(number));
  };
  return Text("{year}-{month}-{day}")
      .with("year", year)
      .with("month", two_digits(month))
      .with("day", two_digits(day));
}

Text control(std::string_view action, int player) {
  return {std::string(action), Text::Kind::action, player};
}

Text control(Binding binding, int player) {
  return {to_string(binding), Text::Kind::binding, player};
}

}  // namespace entracte::ui
