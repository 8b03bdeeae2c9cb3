#pragma once

#include <optional>
#include <set>
#include <stdexcept>
#include <string_view>

#include "app/app.hpp"
#include "tools/script/script.hpp"

namespace entracte::detail {

/// A command found the game other than it expected.
class CommandFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A command could not write its file.
class OutputFailed : public CommandFailed {
 public:
  using CommandFailed::CommandFailed;
};

/// Carries out commands on an app, one at a time. It runs no tick itself, so scripts in a window,
/// the test driver and the explorer share it.
///
///     pilot.begin(command);
///     while (!pilot.step()) app.run_tick();
class Pilot {
 public:
  explicit Pilot(App& app) : app_(app) {}

  void begin(Command next);
  /// Does what can be done now. True if the command is done; false if it needs a tick first. Once
  /// the game has ended, false means that it never will be done. Throws `CommandFailed`.
  bool step();

  /// Whether the game's stack, or a child stack in it, has a state of that name in that condition.
  bool finds(std::string_view name, command::Presence presence) const;
  bool shows(std::string_view text);
  /// The gamepad with which `choose` would press, unless it would use keys.
  std::optional<int> pad_in_hand() const { return using_pad_ ? std::optional(pad_) : std::nullopt; }

 private:
  bool step(const command::Wait& wait) const;
  bool step(const command::Press& press);
  bool step(const command::Hold& hold);
  bool step(const command::Click& click);
  bool step(const command::Send& sent);
  bool step(const command::SendFromPad& sent);
  bool step(const command::TakePad& taken);
  bool step(const command::Choose& choose);
  bool step(const command::Until& until) const;
  bool step(const command::Expect& expect) const;
  bool step(const command::ExpectText& expect);
  bool step(const command::ExpectSaid& expect) const;
  bool step(const command::ExpectNoErrors& expect) const;
  bool step(const command::ExpectDepth& expect) const;
  bool step(const command::Screenshot& screenshot);

  bool must_wait() const;
  bool tap(Control control);
  void hold(Control control, bool down);
  void send(InputEvent event);
  bool has_passed(Span span) const;
  std::string stack_text() const;

  App& app_;
  Command command_;
  std::uint64_t began_tick_ = 0;
  Duration began_time_{};
  int tap_phase_ = 0;
  std::size_t menu_presses_ = 0;
  std::optional<Control> menu_control_;
  bool menu_finishing_ = false;

  Vec2 pointer_;
  std::uint8_t modifier_keys_ = 0;
  int pad_ = 0;  ///< The one that commands are for.
  std::set<int> connected_pads_;
  bool using_pad_ = false;
};

/// Plays a script from the frame loop, and stops the run at its end or its first failure.
class ScriptPlayer final : public Stage {
 public:
  ScriptPlayer(App& app, Script script) : app_(app), pilot_(app), script_(std::move(script)) {}

  void feed() override;
  void shutdown() override;

  /// Empty unless the script has failed. It starts with `FILE:LINE:`.
  const std::string& failure() const { return failure_; }
  /// The exit status for that failure.
  int status() const { return status_; }

 private:
  void play();

  App& app_;
  Pilot pilot_;
  Script script_;
  bool busy_ = false;
  std::string failure_;
  int status_ = 1;
};

}  // namespace entracte::detail
