#include "tools/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "app/flag_access.hpp"
#include "app/numbers.hpp"
#include "tools/developer_tools.hpp"

namespace entracte::detail {
namespace {

using TakeValue = std::function<void(const std::string&)>;

// Values are converted here, not by CLI11, which reads "010" as octal and "-1" as a huge count.
class FlagTable {
 public:
  FlagTable(CLI::App& parser, std::string group) : parser_(parser), group_(std::move(group)) {}

  CLI::Option* add_switch(const std::string& name, const std::string& help,
                          std::function<void()> set) {
    return parser_.add_flag_callback(name, std::move(set), help)->group(group_);
  }

  CLI::Option* add_value(const std::string& name, const std::string& value_name,
                         const std::string& help, const TakeValue& take) {
    const auto take_all = [take](const CLI::results_t& values) {
      for (const std::string& value : values) take(value);
      return true;
    };
    return parser_.add_option(name, CLI::callback_t(take_all), help)
        ->type_name(value_name)
        ->group(group_)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }

  CLI::Option* add_path(const std::string& name, const std::string& value_name,
                        const std::string& help, std::string& path) {
    return add_value(name, value_name, help, [name, &path](const std::string& value) {
      if (value.empty() || value.starts_with("--")) {
        throw UsageError(name + " needs a name after it, not \"" + value + '"');
      }
      path = value;
    });
  }

  CLI::Option* add_count(const std::string& name, const std::string& help,
                         std::optional<std::uint64_t>& count) {
    return add_value(name, "N", help, [name, &count](const std::string& value) {
      count = parse_integer<std::uint64_t>(value);
      if (!count) {
        throw UsageError(name + " needs a whole number from 0 to 2^64 - 1, not \"" + value + '"');
      }
    });
  }

 private:
  CLI::App& parser_;
  std::string group_;
};

WindowSize parse_frame_size(const std::string& value) {
  const auto side = [&](std::string_view digits) {
    const int pixels = parse_integer<int>(digits).value_or(0);
    if (pixels >= 1 && pixels <= 16384) return pixels;
    throw UsageError("--replay-size needs two sides from 1 to 16384, such as 1920x1080, not \"" +
                     value + '"');
  };
  const std::size_t by = value.find_first_of("xX");
  return {side(value.substr(0, by)), side(by == std::string::npos ? "" : value.substr(by + 1))};
}

void add_standard_flags(CLI::App& parser, CommandLine& given) {
  FlagTable flags(parser, "Options");
  flags.add_switch("--headless", "no window or sound; virtual time, as fast as it goes",
                   [&] { given.headless = true; });
  flags.add_count("--ticks", "quit after N ticks", given.ticks);
  flags.add_value("--fps", "N", "cap the frame rate; when headless, simulate that display rate",
                  [&](const std::string& value) {
                    given.fps = parse_decimal(value).value_or(0);
                    if (given.fps >= 1 && given.fps <= 100'000) return;
                    throw UsageError("--fps needs a number from 1 to 100000, not \"" + value + '"');
                  });
  flags.add_path("--script", "FILE", "play a script, then quit", given.script);
  flags.add_path("--screenshot", "FILE", "write the last frame as PNG", given.screenshot);
  flags.add_path("--trace", "FILE", "list each enter, exit, pause and resume; - is stdout",
                 given.trace);
  flags.add_path("--data-dir", "DIR", "where settings, scores and saves live", given.data_dir);
  flags.add_count("--seed", "seed the game's random numbers", given.seed);
  flags.add_path("--record", "FILE", "record the whole run", given.record);
  auto* replay = flags.add_path("--replay", "FILE", "replay a recording", given.replay);
  auto* replay_to =
      flags.add_path("--replay-to", "DIR", "write the replay's frames and sound", given.replay_to)
          ->needs(replay);
  flags
      .add_value("--replay-size", "WxH", "the size of those frames",
                 [&](const std::string& value) { given.replay_size = parse_frame_size(value); })
      ->needs(replay_to);
  flags
      .add_count("--explore", "play N ticks of generated input, looking for faults", given.explore)
      ->excludes(replay);
  flags.add_path("--graph", "FILE", "write the flow between states as Graphviz", given.graph);
  flags
      .add_path("--missing-strings", "LANGUAGE",
                "explore, and list the strings that have no translation", given.missing_strings)
      ->excludes(replay);
  // Without a folder of its own, the resumed game would autosave over the player's.
  flags
      .add_path("--resume", "FILE", "start at the place in FILE, and keep it there on SIGTERM",
                given.resume)
      ->needs("--data-dir")
      ->excludes("--replay", "--explore");
}

/// A game without the developer's tools does not list their flags, and says why it refuses them.
void refuse_developer_flags(CLI::App& parser) {
  for (const std::string name : {"--script", "--explore", "--graph", "--screenshot", "--resume",
                                 "--replay-to", "--replay-size", "--missing-strings"}) {
    parser.get_option(name)->group("")->each([name](const std::string& /*value*/) {
      throw UsageError(name + " is left out of this shipped game. Use a build for development, " +
                       "or ship with TOOLS in entracte_game.");
    });
  }
}

void add_game_flags(CLI::App& parser, const Program::Parts& program, CommandLine& given) {
  FlagTable flags(parser, "This game's options");
  for (const Flag& flag : program.options.flags) {
    const std::string& name = FlagAccess::name(flag);
    const TakeValue note = [&](const std::string& value) {
      given.game_flags.push_back({name, value});
    };
    try {
      if (FlagAccess::value_name(flag).empty()) {
        flags.add_switch(name, FlagAccess::help(flag), [note] { note(""); });
      } else {
        flags.add_value(name, FlagAccess::value_name(flag), FlagAccess::help(flag), note);
      }
    } catch (const CLI::ConstructionError& error) {
      throw UsageError("the game cannot have the flag \"" + name + "\": " + error.what());
    }
  }
}

std::string version_line(const Program::Parts& program) {
  const std::string version = program.options.version.empty() ? "" : ' ' + program.options.version;
  const std::string backend = program.backend.name.empty() ? "" : ", " + program.backend.name;
  return program.options.title + version + " (Entracte " ENTRACTE_VERSION + backend + ")\n";
}

/// The arguments without those that macOS and Xcode add, such as `-NSDocumentRevisionsDebugMode
/// YES`.
std::vector<const char*> without_system_flags(const char* const* begin, const char* const* end) {
  std::vector<const char*> kept{*begin};
  for (const auto* at = begin + 1; at != end; ++at) {
    const std::string_view flag = *at;
    if ((flag.starts_with("-NS") || flag.starts_with("-Apple")) && at + 1 != end) {
      ++at;
    } else if (!flag.starts_with("-psn_")) {
      kept.push_back(*at);
    }
  }
  return kept;
}

}  // namespace

CommandLine parse_command_line(const Program::Parts& program, int argc, const char* const* argv) {
  CommandLine given;
  if (argc < 2 || !argv) return given;
  // What follows a bare "--" is the game's to read from argv.
  const auto* const end = std::find(argv + 1, argv + argc, std::string_view("--"));

  CLI::App parser(program.options.title);
  parser.allow_windows_style_options(false);
  parser.set_help_flag("-h,--help", "show this help");
  parser.set_version_flag("--version", "", "show the version");
  add_standard_flags(parser, given);
  if (!has_developer_tools) refuse_developer_flags(parser);
  add_game_flags(parser, program, given);
  try {
    const std::vector<const char*> arguments = without_system_flags(argv, end);
    parser.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::CallForHelp&) {
    given.information = parser.help();
  } catch (const CLI::CallForVersion&) {
    given.information = version_line(program);
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what() + std::string(". See --help for the flags."));
  }
  return given;
}

void apply_game_flags(const Program::Parts& program, const std::vector<FlagValue>& values) {
  for (const auto& [name, value] : values) {
    const auto flag = std::ranges::find(program.options.flags, name, FlagAccess::name);
    if (flag == program.options.flags.end()) throw UsageError("the game has no flag " + name);
    if (!FlagAccess::take(*flag, value)) {
      throw UsageError(std::string(name).append(" cannot be \"").append(value).append("\""));
    }
  }
}

}  // namespace entracte::detail
