#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <entracte/ui/translator.hpp>

namespace entracte::detail {

struct Catalogue {
  void read_built_in();

  ui::Language language{};
  std::string_view unread{};  ///< A built-in file, parsed only if the player speaks its language.
  std::unordered_map<std::string, std::string> strings{};
};

/// "pt-BR" for "PT_br.UTF-8", and nothing for what is not a language tag.
std::string tidy_language_tag(std::string_view tag);

/// The first `{name}` in `text`, with its braces; empty if there is none.
std::string_view next_placeholder(std::string_view text);

}  // namespace entracte::detail

namespace entracte::ui {

struct Translator::Parts {
  /// A catalogue of the game's. It has no path if it was decoded.
  struct Added {
    std::string path;
    detail::Catalogue catalogue;
  };

  /// Starts afresh from the built-in catalogues, and merges those in `added`.
  void rebuild();
  void add(Added one);
  /// Reads the file again in the place that it had. Gives what is wrong with it.
  std::string load_again(const std::string& path);
  void merge(detail::Catalogue catalogue);
  /// Decides which catalogues are in use, and tells of it.
  void select();
  std::string_view look_up(const std::string& english) const;

  std::vector<detail::Catalogue> catalogues;
  bool keeps_added = false;  ///< Only a game that reloads its files spends the memory.
  std::vector<Added> added;
  std::string system;
  std::string wanted;
  std::string current;
  std::vector<std::size_t> in_use;  ///< From the most specific: "pt-BR", "pt", "en".
  std::function<void()> on_change;
  std::function<void(std::string_view code)> on_chosen;
};

}  // namespace entracte::ui
