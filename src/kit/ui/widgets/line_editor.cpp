#include "ui/widgets/line_editor.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

// Right-to-left text needs these, and they affect only their neighbours.
bool is_direction_mark(char32_t code) { return code == 0x061C || code == 0x200E || code == 0x200F; }

}  // namespace

std::string clean_line(std::string_view text) {
  std::string line;
  bool gap = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const char32_t code = take_code_point(text, offset).value_or(0);
    if (code == '\n' || code == '\r' || code == '\t') gap = !line.empty();
    if (is_control(code) && !is_direction_mark(code)) continue;
    if (std::exchange(gap, false)) line += ' ';
    line += text.substr(start, offset - start);
  }
  return line;
}

std::size_t previous_character(std::string_view text, std::size_t offset) {
  for (std::size_t start = 0;;) {
    const std::size_t end = next_character(text, start);
    if (end >= offset || end == text.size()) return start;
    start = end;
  }
}

std::size_t skip_code_points(std::string_view text, int count) {
  std::size_t offset = 0;
  for (; count > 0 && offset < text.size(); --count) take_code_point(text, offset);
  return offset;
}

std::string_view LineEditor::selection() const {
  return std::string_view(text_).substr(selection_start(), selection_end() - selection_start());
}

std::string_view LineEditor::at_caret() const {
  return std::string_view(text_).substr(caret_, next_character(text_, caret_) - caret_);
}

bool LineEditor::fits(std::string_view text) const {
  std::size_t offset = 0;
  for (int i = 0; i < max_length_ && offset < text.size(); ++i) {
    offset = next_character(text, offset);
  }
  return offset == text.size();
}

bool LineEditor::full() const { return !fits(text_ + "x"); }

void LineEditor::assign(std::string_view text) {
  text_.clear();
  move_to(0);
  insert(text);
}

void LineEditor::select_all() {
  anchor_ = 0;
  caret_ = text_.size();
}

void LineEditor::move_to(std::size_t offset, bool select) {
  caret_ = offset >= text_.size() ? text_.size() : previous_character(text_, offset + 1);
  if (!select) anchor_ = caret_;
}

bool LineEditor::step(int direction, bool select) {
  if (has_selection() && !select) {
    move_to(direction < 0 ? selection_start() : selection_end());
    return true;
  }
  const std::size_t from = caret_;
  move_to(direction < 0 ? previous_character(text_, from) : next_character(text_, from), select);
  return caret_ != from;
}

void LineEditor::step_word(int direction, bool select) {
  std::size_t at = caret_;
  for (bool in_word = false; direction < 0 ? at > 0 : at < text_.size();) {
    const std::size_t next =
        direction < 0 ? previous_character(text_, at) : next_character(text_, at);
    std::size_t start = std::min(at, next);
    const bool is_letter = is_alphanumeric(take_code_point(text_, start).value_or(0));
    if (in_word && !is_letter) break;
    in_word = is_letter;
    at = next;
  }
  move_to(at, select);
}

bool LineEditor::insert(std::string_view text) {
  const std::string line = clean_line(text);
  if (line.empty()) return text.empty();
  std::string head = text_.substr(0, selection_start());
  const std::string tail = text_.substr(selection_end());
  std::size_t taken = 0;
  while (taken < line.size()) {
    const std::size_t end = next_character(line, taken);
    std::string longer = head + line.substr(taken, end - taken);
    if (!fits(longer + tail)) break;
    head = std::move(longer);
    taken = end;
  }
  text_ = head + tail;
  caret_ = anchor_ = head.size();
  return taken == line.size();
}

bool LineEditor::erase(int direction) {
  if (!has_selection() && !step(direction, true)) return false;
  const std::size_t start = selection_start();
  text_.erase(start, selection_end() - start);
  move_to(start);
  return true;
}

bool LineEditor::cycle(std::string_view alphabet, int direction) {
  std::vector<std::string_view> letters;
  for (std::size_t start = 0; start < alphabet.size(); start += letters.back().size()) {
    letters.push_back(alphabet.substr(start, next_character(alphabet, start) - start));
  }
  std::string current(at_caret());
  if (letters.empty() || (current.empty() && full())) return false;

  auto found = std::find(letters.begin(), letters.end(), current);
  if (found == letters.end() && current.size() == 1 && current[0] >= 'a' && current[0] <= 'z') {
    current[0] = static_cast<char>(current[0] - 'a' + 'A');
    found = std::find(letters.begin(), letters.end(), current);
  }
  const auto count = std::ssize(letters);
  const auto from = found != letters.end() ? found - letters.begin() : direction > 0 ? -1 : count;
  text_.replace(caret_, current.size(), letters[(from + direction + count) % count]);
  anchor_ = caret_;
  return true;
}

}  // namespace entracte::detail
