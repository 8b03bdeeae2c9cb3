#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace entracte::detail {

/// `text` without invalid UTF-8, control characters and direction overrides. Tabs and line ends
/// between words become spaces.
std::string clean_line(std::string_view text);

/// Where the character before `offset` starts.
std::size_t previous_character(std::string_view text, std::size_t offset);
/// The byte offset after that many code points.
std::size_t skip_code_points(std::string_view text, int count);

/// One line of text with a caret and a selection. Offsets are in bytes.
class LineEditor {
 public:
  explicit LineEditor(int max_length) : max_length_(max_length) {}

  const std::string& text() const { return text_; }
  std::size_t caret() const { return caret_; }
  std::size_t selection_start() const { return caret_ < anchor_ ? caret_ : anchor_; }
  std::size_t selection_end() const { return caret_ < anchor_ ? anchor_ : caret_; }
  bool has_selection() const { return caret_ != anchor_; }
  std::string_view selection() const;
  /// The character after the caret, or nothing at the end.
  std::string_view at_caret() const;
  bool full() const;

  void assign(std::string_view text);
  void select_all();
  void move_to(std::size_t offset, bool select = false);
  /// One character back (-1) or on (1). False if the caret stays where it is.
  bool step(int direction, bool select = false);

  /// To the start of the word before the caret (-1), or the end of the one after it (1).
  void step_word(int direction, bool select = false);

  /// Replaces the selection with as much as fits. False if some did not.
  bool insert(std::string_view text);
  /// Removes the selection, or else the character before (-1) or after (1) the caret.
  bool erase(int direction);
  /// Turns the character after the caret into its neighbour in `alphabet`, or adds one at the end.
  bool cycle(std::string_view alphabet, int direction);

 private:
  bool fits(std::string_view text) const;

  std::string text_;
  std::size_t caret_ = 0;
  std::size_t anchor_ = 0;
  int max_length_;
};

}  // namespace entracte::detail
