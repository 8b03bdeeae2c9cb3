#include "host/playback.hpp"

#include <utility>

#include "graphics/preferences.hpp"
#include "tools/recording/replay.hpp"
#include "ui/context.hpp"

namespace entracte::detail {
namespace {

using BuildCopy = std::function<std::unique_ptr<App>(const Launch&)>;

class GameCopy final : public Playback {
 public:
  GameCopy(App& game, const Program::Parts& program, const BuildCopy& build,
           const std::string& file)
      : ui_(game.stack().use<UiContext>()) {
    try {
      replay_ = Replay::open(file, program);
      copy_ = build({.headless = true, .draw = false, .journal = replay_});
    } catch (const std::runtime_error& error) {
      error_ = error.what();
      return;
    }
    replay_->join(*copy_);
    copy_->start();
  }

  GameCopy(const GameCopy&) = delete;
  GameCopy& operator=(const GameCopy&) = delete;

  // The copy has given the shared `Canvas` the preferences of its own player.
  ~GameCopy() override {
    copy_.reset();
    if (!ui_.canvas) return;
    set_text_language(*ui_.canvas, ui_.translator.language());
    set_reduced_motion(*ui_.canvas, ui_.accessibility.reduced_motion);
  }

  bool advance() override { return copy_ && copy_->running() && copy_->run_tick(); }

  void draw(const Frame& frame) override {
    if (copy_ && copy_->running()) copy_->loop().draw({}, frame.alpha);
  }

  Stack* stack() override { return copy_ ? &copy_->stack() : nullptr; }
  std::string error() const override { return copy_ ? replay_->divergence() : error_; }

 private:
  UiContext& ui_;
  std::shared_ptr<Replay> replay_;
  std::unique_ptr<App> copy_;
  std::string error_;
};

class GameCopies final : public Playbacks {
 public:
  GameCopies(App& game, Program::Parts program, BuildCopy build)
      : game_(game), program_(std::move(program)), build_(std::move(build)) {}

  std::unique_ptr<Playback> start(std::string_view file) override {
    return std::make_unique<GameCopy>(game_, program_, build_, std::string(file));
  }

 private:
  App& game_;
  Program::Parts program_;
  BuildCopy build_;
};

}  // namespace

std::unique_ptr<Playbacks> make_playbacks(App& game, Program::Parts program, BuildCopy build) {
  return std::make_unique<GameCopies>(game, std::move(program), std::move(build));
}

}  // namespace entracte::detail
