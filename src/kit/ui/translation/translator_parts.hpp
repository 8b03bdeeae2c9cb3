#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <entracte/ui/translator.hpp>

#include "ui/translation/language_tag.hpp"

namespace entracte::detail {

/// A string's key in a catalogue is its context, if it has one, its English and its plural form, if
/// it has one, with these between them.
inline constexpr char after_context = '\4';
inline constexpr char before_form = '\5';

struct Catalogue {
  void read_built_in();
  /// The translation under that key, in the form for `count`. Null if there is none.
  const std::string* find(const std::string& key, std::optional<std::int64_t> count) const;

  ui::Language language{};
  std::string_view unread{};   ///< A built-in file, parsed only if the player speaks its language.
  bool only_built_in = false;  ///< The game has added nothing to it.
  bool right_to_left = false;
  std::unordered_map<std::string, std::string> strings{};
};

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
  /// The catalogues that serve a reader of that language, the nearest first.
  std::vector<std::size_t> serving(const std::string& tag);

  struct Pattern {
    std::string_view text;
    bool right_to_left = false;
  };
  /// Its text is empty if none of those catalogues has one.
  Pattern look_up(const Text& text, const std::vector<std::size_t>& among) const;

  /// A string that a catalogue could have.
  struct Key {
    std::string context;
    std::string english;
    bool counts = false;
  };
  bool lacks(const Key& key, const std::vector<std::size_t>& among) const;

  std::vector<detail::Catalogue> catalogues;
  bool keeps_added = false;  ///< Only a game that reloads its files spends the memory.
  std::vector<Added> added;
  std::vector<std::string> system;
  std::string wanted;
  std::string current;
  std::vector<std::size_t> in_use;  ///< From the most specific: "pt-BR", "pt", "en".
  std::function<void()> on_change;
  std::function<void(const Key&)> on_look_up;
  /// What stands in a text for a control. `binding` is empty for an action.
  std::function<std::string(std::string_view action, std::optional<Binding> binding, int player)>
      picture_of;
  std::function<void(std::string_view code)> on_chosen;
};

}  // namespace entracte::ui
