#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <entracte/core/basics.hpp>
#include <entracte/input/deliver.hpp>

namespace entracte::detail {

inline constexpr std::size_t max_script_size = std::size_t{64} << 20;
inline constexpr std::size_t max_script_line = 65536;
inline constexpr int max_script_pads = 8;

/// Something to press.
using Control = std::variant<Key, PadButton, MouseButton>;

/// A stretch of a run: some ticks, or some game time.
struct Span {
  std::uint64_t ticks = 0;
  Duration time{};
};

namespace command {
// clang-format off
struct Wait { Span span; };
/// A script means each press, so it waits until a menu would not take it for a stray one. One that
/// is `timed` waits only for a menu that has come this instant.
struct Press { Control control; bool timed = false; };
struct Hold { Control control; bool down; };
struct Click { Vec2 position; };
struct Send { InputEvent event; };
struct SendFromPad { InputEvent event; };  ///< Its `pad` is yet to be filled in.
struct TakePad { int pad; };
struct Choose { std::string label; };
struct Until { std::string state; Span limit; };
enum class Presence { running, paused, absent };
struct Expect { std::string state; Presence presence; };
struct ExpectText { std::string text; bool drawn; };
struct ExpectSaid { std::string text; bool said; };
struct ExpectNoErrors {};
struct ExpectDepth { std::uint64_t most; };
struct Screenshot { std::string file; };
// clang-format on
}  // namespace command

using Command =
    std::variant<command::Wait, command::Press, command::Hold, command::Click, command::Send,
                 command::SendFromPad, command::TakePad, command::Choose, command::Until,
                 command::Expect, command::ExpectText, command::ExpectSaid, command::ExpectNoErrors,
                 command::ExpectDepth, command::Screenshot>;

/// A script cannot be understood. The message starts with `FILE:LINE:`.
class ScriptError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// "escape", "pad.south" or "mouse.left".
std::optional<Control> parse_control(std::string_view name);

/// Gives a script's commands one at a time, so that a long one takes no more memory than its text.
class Script {
 public:
  /// `bytes` are a file's. Checks every line, and throws `ScriptError`.
  Script(std::string_view bytes, std::string name);

  std::optional<Command> next();
  /// `FILE:LINE: ` for the command that `next` last gave.
  std::string where() const;
  bool takes_screenshots() const { return takes_screenshots_; }

 private:
  std::string text_;
  std::string name_;
  std::size_t offset_ = 0;
  std::size_t line_ = 0;
  bool takes_screenshots_ = false;
};

/// All the commands at once. Throws `ScriptError`, and nothing else, for any bytes.
std::vector<Command> parse_script(std::string_view bytes, std::string name = "script");

/// `text` as a quoted word of a script.
std::string script_quote(std::string_view text);

}  // namespace entracte::detail
