#include "app/characters.hpp"
#include "fuzz/fuzz.hpp"
#include "tools/script/script.hpp"

using namespace entracte;
using namespace entracte::detail;
using fuzz::require;

namespace {

// The explorer writes labels into scripts.
void check_quoting(const std::string& label) {
  const std::string line = "choose " + script_quote(label);
  if (line.size() > max_script_line) return;
  const std::vector<Command> again = parse_script(line);
  require(again.size() == 1 && std::get<command::Choose>(again[0]).label == label,
          "a quoted word reads back the same");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<Command> commands;
  try {
    commands = parse_script(fuzz::as_text(data, size), "file");
  } catch (const ScriptError& error) {
    const std::string_view message = error.what();
    require(message.starts_with("file:") && message[5] >= '1' && message[5] <= '9',
            "an error starts with FILE:LINE");
    require(message.size() < 1000 && message.find('\n') == message.npos,
            "an error is one short line");
    require(printable(message) == message, "an error is printable");
  }
  for (const Command& each : commands) {
    if (const auto* choose = std::get_if<command::Choose>(&each)) check_quoting(choose->label);
    if (const auto* wait = std::get_if<command::Wait>(&each)) {
      require(wait->span.time >= Duration::zero(), "no wait is negative");
    }
  }
  return 0;
}
