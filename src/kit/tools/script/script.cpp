#include "tools/script/script.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/characters.hpp"
#include "app/numbers.hpp"
#include "storage/files/text.hpp"
#include "tools/script/script_words.hpp"

namespace entracte::detail {
namespace {

using namespace std::chrono_literals;

constexpr int max_window_side = 16384;

// Keeps a runaway word from filling the terminal.
std::string excerpt(std::string_view text) {
  const std::string_view start = first_bytes(text, 60);
  return printable(script_quote(start)) + (start.size() < text.size() ? "..." : "");
}

// The words after a command's name.
class Arguments {
 public:
  Arguments(std::vector<Word> words, std::string_view example)
      : words_(std::move(words)), example_(example) {}

  std::size_t left() const { return words_.size() - next_; }

  [[noreturn]] void refuse(const std::string& why) const {
    throw BadLine(why + "; write it like: " + std::string(example_));
  }

  std::string text(const std::string& what) {
    if (left() == 0) refuse(what + " is missing");
    return words_[next_++].text;
  }

  std::string name(const std::string& what) {
    std::string word = text(what);
    if (word.empty()) refuse(what + " is empty");
    return word;
  }

  // A last word is a keyword only if all in lower or in upper case: a state may be called Paused.
  bool keyword(std::string_view word) {
    if (left() == 0 || !words_[next_].is(word)) return false;
    const std::string& typed = words_[next_].text;
    const bool capitals = std::ranges::none_of(typed, [](char c) { return c >= 'a'; });
    if (left() == 1 && typed != word && !capitals) return false;
    ++next_;
    return true;
  }

  float number(const std::string& what, double limit) {
    const std::string word = text(what);
    const auto value = parse_decimal(word);
    if (!value) refuse(excerpt(word) + " is not a number");
    if (std::abs(*value) > limit) refuse(excerpt(word) + " is out of range");
    return static_cast<float>(*value);
  }

  Vec2 position() {
    const float x = number("the position", 1e6);
    return {x, number("the second coordinate", 1e6)};
  }

  int side(const std::string& what) {
    const std::string word = text(what);
    const auto value = parse_integer<int>(word);
    if (!value || *value < 0 || *value > max_window_side) {
      refuse(excerpt(word) + " is not a size from 0 to " + std::to_string(max_window_side));
    }
    return *value;
  }

  std::uint64_t count(const std::string& what) {
    const std::string word = text(what);
    const auto value = parse_integer<std::uint64_t>(word);
    if (!value) refuse(excerpt(word) + " is not a whole number");
    return *value;
  }

  int pad() {
    const std::uint64_t value = count("the gamepad's number");
    if (value >= max_script_pads) {
      refuse("gamepads count from 0 to " + std::to_string(max_script_pads - 1));
    }
    return static_cast<int>(value);
  }

  bool on_or_off() {
    const std::string word = fold_case(text("on or off"));
    if (word != "on" && word != "off") refuse(excerpt(word) + " is neither on nor off");
    return word == "on";
  }

  Span span() {
    const std::string word = text("the time");
    if (const auto ticks = parse_integer<std::uint64_t>(word)) return {.ticks = *ticks};
    const std::string lower = fold_case(word);
    const std::size_t unit = lower.ends_with("ms") ? 2 : lower.ends_with("s") ? 1 : 0;
    const auto count = parse_decimal(std::string_view(lower).substr(0, lower.size() - unit));
    if (unit == 0 || !count || *count < 0 || *count > 1e9) {
      refuse(excerpt(word) + " is neither a whole number of ticks nor a time such as 1.5s");
    }
    return {.time = AnyDuration(*count * (unit == 2 ? 1ms : 1000ms))};
  }

  Control control() {
    const std::string word = text("the key");
    if (const auto found = parse_control(word)) return *found;
    throw BadLine("unknown key " + excerpt(word) +
                  "; keys have names such as enter, a, f1, left, pad.south and mouse.right");
  }

  PadAxis axis() {
    const std::string word = fold_case(text("the axis"));
    const auto found = word.starts_with("pad.") ? parse_pad_axis(word.substr(4)) : std::nullopt;
    if (!found) refuse("unknown axis " + excerpt(word));
    return *found;
  }

  void end() const {
    if (left() > 0) refuse("unexpected " + excerpt(words_[next_].text));
  }

 private:
  std::vector<Word> words_;
  std::string_view example_;
  std::size_t next_ = 1;
};

Command parse_expect(Arguments& in) {
  using command::Presence;
  if (in.keyword("depth")) return command::ExpectDepth{in.count("the number of states")};
  const bool negative = in.keyword("no");
  if (negative && in.keyword("errors")) return command::ExpectNoErrors{};
  if (in.keyword("text")) return command::ExpectText{in.name("the text"), !negative};
  if (in.keyword("said")) return command::ExpectSaid{in.name("the text"), !negative};
  const Presence presence = negative               ? Presence::absent
                            : in.keyword("paused") ? Presence::paused
                                                   : Presence::running;
  return command::Expect{in.name("the state's name"), presence};
}

Command parse_until(Arguments& in) {
  std::string state = in.name("the state's name");
  const Span limit = in.left() > 0 ? in.span() : Span{.time = 60s};
  return command::Until{std::move(state), limit};
}

Command sending(InputEvent event) { return command::Send{std::move(event)}; }
Command from_pad(InputEvent event) { return command::SendFromPad{std::move(event)}; }

struct Syntax {
  std::string_view example;  // Its first word is the command's name.
  Command (*parse)(Arguments&);

  std::string_view name() const { return example.substr(0, example.find(' ')); }
};

// clang-format off
constexpr Syntax grammar[] = {
    {"wait 30, or wait 1.5s", [](Arguments& in) -> Command { return command::Wait{in.span()}; }},
    {"press escape", [](Arguments& in) -> Command { return command::Press{in.control()}; }},
    {"down left", [](Arguments& in) -> Command { return command::Hold{in.control(), true}; }},
    {"up left", [](Arguments& in) -> Command { return command::Hold{in.control(), false}; }},
    {"text \"Ada\"", [](Arguments& in) { return sending(TextInput{in.text("the text")}); }},
    {"click 320 180", [](Arguments& in) -> Command { return command::Click{in.position()}; }},
    {"move 320 180", [](Arguments& in) { return sending(MouseMove{in.position()}); }},
    {"scroll -1", [](Arguments& in) {
       return sending(MouseWheel{.scroll = {0, in.number("the number of notches", 1e6)}});
     }},
    {"tilt pad.left_x -0.5", [](Arguments& in) {
       return from_pad(PadAxisMove{in.axis(), in.number("the value", 1)});
     }},
    {"plug", [](Arguments&) { return from_pad(PadConnected{0, "Scripted gamepad"}); }},
    {"unplug", [](Arguments&) { return from_pad(PadDisconnected{0}); }},
    {"gamepad 1", [](Arguments& in) -> Command { return command::TakePad{in.pad()}; }},
    {"resize 800 600", [](Arguments& in) {
       return sending(Resized{in.side("the width"), in.side("the height")});
     }},
    {"focus off", [](Arguments& in) { return sending(FocusChanged{in.on_or_off()}); }},
    {"suspend", [](Arguments&) { return sending(Suspending{}); }},
    {"resume", [](Arguments&) { return sending(Resuming{}); }},
    {"terminate", [](Arguments&) { return sending(Terminating{}); }},
    {"close", [](Arguments&) { return sending(CloseRequested{}); }},
    {"choose \"High scores\"", [](Arguments& in) -> Command {
       return command::Choose{in.name("the label")};
     }},
    {"until Play, or until Play 600s", parse_until},
    {"expect Play, expect paused Play, expect no Play, or expect text \"Ada\"", parse_expect},
    {"screenshot title.png", [](Arguments& in) -> Command {
       return command::Screenshot{in.name("the file's name")};
     }},
};
// clang-format on

std::optional<Command> parse_line(std::string_view line) {
  if (line.size() > max_script_line) {
    throw BadLine("the line is longer than " + std::to_string(max_script_line) + " bytes");
  }
  std::vector<Word> words = split_words(line);
  if (words.empty()) return std::nullopt;
  const std::string name = fold_case(words.front().text);
  const auto* const syntax = std::ranges::find(grammar, name, &Syntax::name);
  if (syntax == std::end(grammar)) {
    std::string known;
    for (const Syntax& each : grammar) known.append(known.empty() ? "" : ", ").append(each.name());
    throw BadLine("unknown command " + excerpt(words.front().text) + "; the commands are " + known);
  }
  Arguments arguments(std::move(words), syntax->example);
  Command parsed = syntax->parse(arguments);
  arguments.end();
  return parsed;
}

}  // namespace

std::optional<Control> parse_control(std::string_view name) {
  const std::string lower = fold_case(name);
  if (lower.starts_with("pad.")) return parse_pad_button(lower.substr(4));
  if (lower.starts_with("mouse.")) return parse_mouse_button(lower.substr(6));
  return parse_key(name);
}

Script::Script(std::string_view bytes, std::string name) : name_(std::move(name)) {
  if (bytes.size() > max_script_size) throw ScriptError(name_ + ":1: a script is at most 64 MB");
  DecodedText decoded = decode_text(bytes);
  if (decoded.bad_line > 0) {
    throw ScriptError(name_ + ':' + std::to_string(decoded.bad_line) + ": " + not_utf8_message);
  }
  text_ = std::move(decoded.text);
  while (const auto each = next()) {
    if (std::holds_alternative<command::Screenshot>(*each)) takes_screenshots_ = true;
  }
  offset_ = line_ = 0;
}

std::optional<Command> Script::next() {
  while (offset_ < text_.size()) {
    const std::size_t end = (std::min)(text_.find('\n', offset_), text_.size());
    const std::string_view line = std::string_view(text_).substr(offset_, end - offset_);
    offset_ = end + 1;
    ++line_;
    try {
      if (auto parsed = parse_line(line)) return parsed;
    } catch (const BadLine& error) {
      throw ScriptError(where() + error.what());
    }
  }
  return std::nullopt;
}

std::string Script::where() const { return name_ + ':' + std::to_string(line_) + ": "; }

std::vector<Command> parse_script(std::string_view bytes, std::string name) {
  Script script(bytes, std::move(name));
  std::vector<Command> commands;
  while (auto next = script.next()) commands.push_back(std::move(*next));
  return commands;
}

std::string script_quote(std::string_view text) {
  std::string word = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') word += '\\';
    word += c;
  }
  return word + '"';
}

}  // namespace entracte::detail
