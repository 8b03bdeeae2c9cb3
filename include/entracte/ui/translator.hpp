#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/ui/text.hpp>

namespace entracte::detail {
class FileReloader;
struct UiContext;
}  // namespace entracte::detail

namespace entracte::ui {

struct Language {
  std::string code{};  ///< A tag such as "de" or "pt-BR".
  std::string name{};  ///< In the language itself: "Deutsch".
};

/// The catalogues and the language in use: `use<ui::Translator>()`. English and eight more
/// languages are built in. A string that no catalogue has is shown in English.
class Translator {
 public:
  /// One with the built-in catalogues, for a player whose system asks for those languages, the
  /// favourite first: "ca:de:en".
  explicit Translator(std::string_view system_languages = "en");
  ~Translator();
  Translator(const Translator&) = delete;
  Translator& operator=(const Translator&) = delete;

  /// Adds a catalogue: a new language, or more strings for a known one, which replace those with
  /// the same key. Returns what is wrong with it, one `FILE:LINE: cause` a line, or an empty
  /// string. A bad entry is left out and the others count. The path is UTF-8.
  [[nodiscard]] std::string load(std::string_view path);
  /// The same from a file's bytes. `path` stands for the file in messages.
  [[nodiscard]] std::string decode(std::string_view toml, std::string_view path = "catalogue");

  /// English, then the others in the order of their adding.
  std::vector<Language> languages() const;
  /// The code of the language in use: one of `languages()`.
  const std::string& language() const;
  /// Whether that language is written from right to left.
  bool right_to_left() const;

  /// Uses the nearest language that there is: "de-AT" gives "de". An empty or unknown code gives
  /// the system's. Open menus change at once, and the runner keeps the choice in the settings.
  void set_language(std::string_view code);

  /// The text in the language in use, with its placeholders filled. A `control` becomes one
  /// character, which the `Canvas` draws as its picture.
  std::string translate(const Text& text) const;
  /// The same in English.
  static std::string in_english(const Text& text);

  /// What only the library can see into.
  struct Parts;

 private:
  friend class detail::FileReloader;
  friend struct detail::UiContext;
  static std::string fill(const Text& text, const Parts* parts);
  std::unique_ptr<Parts> parts_;
};

}  // namespace entracte::ui
