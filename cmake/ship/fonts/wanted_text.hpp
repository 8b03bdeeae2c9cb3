#pragma once

#include <map>
#include <string>
#include <string_view>

/// What a game's files may put on the screen.
struct WantedText {
  /// Each character, with the first file that has it.
  std::map<char32_t, std::string> characters;
  /// Whether a catalogue is in Chinese or Korean, whose Han characters differ from Japanese ones.
  bool other_han_forms = false;

  /// Takes the characters of a file, and those that it writes as escapes. A file that is not text
  /// is passed over.
  void add(std::string_view bytes, const std::string& file);
};
