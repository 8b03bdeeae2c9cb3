#pragma once

#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <entracte/classic/engine.hpp>

#include "support/paths.hpp"

namespace engine_test {

using namespace entracte::classic;
using Log = std::vector<std::string>;

/// A classic state that logs its hooks, and runs `then` at the end of the one named `hook`.
class Screen : public CGameState {
 public:
  Screen(Log& log, std::string name) : log_(log), name_(std::move(name)) {}

  void Init() override { note("init"); }
  void Cleanup() override { note("cleanup"); }
  void Pause() override { note("pause"); }
  void Resume() override { note("resume"); }
  void HandleEvents(CGameEngine*) override { note("events"); }
  void Update(CGameEngine*) override { note("update"); }
  void Draw(CGameEngine*) override { note("draw"); }

  void once_in(std::string hook, std::function<void()> then) {
    hook_ = std::move(hook);
    then_ = std::move(then);
  }

 private:
  void note(const std::string& hook) {
    log_.push_back(hook + ' ' + name_);
    if (hook != hook_) return;
    hook_.clear();
    then_();
    log_.push_back("returns " + name_);
  }

  Log& log_;
  std::string name_;
  std::string hook_;
  std::function<void()> then_;
};

/// Keeps the player's files out of the real folder.
struct WithOwnFiles : testing::Test {
  WithOwnFiles() {
#ifdef _WIN32
    _putenv_s("APPDATA", files.path().string().c_str());
#else
    setenv("XDG_DATA_HOME", files.path().c_str(), 1);
    setenv("HOME", files.path().c_str(), 1);
#endif
  }

  entracte::testing::ScratchDir files;
};

struct EngineFixture : WithOwnFiles {
  EngineFixture() {
    game.SetFrameRate(0);
    game.States().on_error([this](const entracte::Error& error) { errors.push_back(error.code); });
  }
  ~EngineFixture() override { EXPECT_THAT(errors, testing::IsEmpty()); }

  void frame() {
    game.HandleEvents();
    game.Update();
    game.Draw();
  }
  Log take_log() { return std::exchange(log, {}); }

  Log log;
  std::vector<entracte::ErrorCode> errors;
  Screen a{log, "a"};
  Screen b{log, "b"};
  Screen c{log, "c"};
  CGameEngine game;
};

}  // namespace engine_test
