#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

namespace entracte::detail {

/// The most brackets around a value, and the most parts in a key.
inline constexpr std::size_t max_toml_depth = 32;

/// Where things are in a TOML text as it was typed. Each list is in the text's order.
struct TomlOutline {
  struct Value {
    toml::source_position position;  ///< As toml++ gives it for the value's node.
    std::size_t begin;
    std::size_t end;
    bool bare = false;  ///< Typed with neither quotes nor brackets.
  };
  struct Section {
    toml::source_index line;  ///< Of its header. The first section has none, and gives 0.
    std::size_t depth;        ///< The parts in its header's key.
    std::size_t begin;        ///< The line after the header.
    std::size_t after_values;
  };

  std::vector<Value> values{};
  std::vector<Section> sections{};
  std::vector<std::size_t> comments_in_lists{};
};

struct ScannedToml {
  struct Fault {
    toml::source_index line = 0;  ///< 0 if there is no such fault.
    std::string cause{};
  };

  std::string strict{};  ///< The text for toml++, line for line.
  TomlOutline outline{};
  Fault past_limit{};  ///< With this, `strict` must not be parsed.
  Fault mistyped{};    ///< The first bad value that this can explain better than toml++ does.
};

/// Goes through a text once. Plain text gets the quotes that it lacks (`language = de`,
/// `volume = 0,5`), and no-break spaces and Markdown fences, which come with pasted text, are taken
/// out. Valid TOML stays as it is, and other faults are left for toml++ to find.
ScannedToml scan_toml(std::string_view text);

/// Whether a comment follows the value that ends at `end`, and might as well be part of that value,
/// as in `Player #1` and `12#3`. A `#` with a blank on each side is clearly a comment.
bool has_unclear_comment(std::string_view text, std::size_t end);

/// The offset of the first character from `at` on that is no space, tab or no-break space.
std::size_t skip_blanks(std::string_view text, std::size_t at);

/// The offset of the line's "\n", or the text's size.
std::size_t line_end(std::string_view text, std::size_t at);

}  // namespace entracte::detail
