#pragma once

#include <memory>
#include <string>

#include <entracte/app/playback.hpp>
#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// Shows a recording of the game, and pops at its end or as soon as the player touches anything. In
/// a game on the shell it begins where play does.
class Attract : public State {
 public:
  /// The path, in UTF-8, of a file that `--record` wrote.
  explicit Attract(std::string recording);

 protected:
  void on_enter() override;
  void on_event(Event& event) override;
  void on_update(const Tick& tick) override;
  void on_draw(const Frame& frame) override;

 private:
  void skip_to_play();
  void leave();

  std::string recording_;
  std::unique_ptr<Playback> playback_;
  std::string hint_;
  bool leaving_ = false;
};

}  // namespace entracte::screens
