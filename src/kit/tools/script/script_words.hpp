#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace entracte::detail {

/// What is wrong with a line, without saying which line.
class BadLine : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Word {
  std::string text{};
  bool quoted = false;

  /// Whether it is that keyword, in any letter case.
  bool is(std::string_view keyword) const;
};

/// Splits one line at white space and drops its comment. Throws `BadLine`.
std::vector<Word> split_words(std::string_view line);

}  // namespace entracte::detail
