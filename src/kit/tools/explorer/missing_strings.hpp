#pragma once

#include <map>
#include <string>

#include "tools/explorer/run.hpp"

namespace entracte::detail {

/// The strings that a game shows and that its catalogues for one language lack.
class MissingStrings {
 public:
  /// Throws `UsageError` if that is no language tag.
  explicit MissingStrings(const std::string& language);

  /// Has an app report each one, with those that the game has translated into other languages.
  void watch(App& app, const Reporter& report) const;
  void learn(const Report& report);

  std::size_t count() const;
  /// A catalogue with an empty translation for each.
  std::string catalogue() const;

 private:
  std::string language_;
  /// By context and by English: whether it has plural forms.
  std::map<std::string, std::map<std::string, bool>> found_;
};

}  // namespace entracte::detail
