#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "support/paths.hpp"
#include "tools/coin_game.hpp"

namespace entracte::testing {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// Runs the coin game as its command line would, with files in a scratch folder.
struct CommandRun : ::testing::Test {
  std::string path(const std::string& name) const { return (folder / name).string(); }

  std::string write(const std::string& name, std::string_view bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
  }

  static std::string read(const std::string& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
  }

  Outcome run(const std::vector<std::string>& flags) { return run(coins::program(rules), flags); }

  static Outcome run(const Program& program, const std::vector<std::string>& flags) {
    std::vector argv{"coins", "--headless"};
    for (const std::string& flag : flags) argv.push_back(flag.c_str());
    ::testing::internal::CaptureStdout();
    ::testing::internal::CaptureStderr();
    Outcome outcome{};
    try {
      outcome.status = Host(program, static_cast<int>(argv.size()), argv.data()).run();
    } catch (const std::exception& error) {
      outcome.status = -1;
      std::fputs(error.what(), stderr);
    }
    outcome.out = ::testing::internal::GetCapturedStdout();
    outcome.err = ::testing::internal::GetCapturedStderr();
    return outcome;
  }

  Outcome play(std::string_view script, std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--script", write("s.txt", script), "--trace", "-"});
    return run(flags);
  }

  ScratchDir folder;
  coins::Rules rules;
};

inline const std::string into_play = "until Title\npress enter\n";

}  // namespace entracte::testing
