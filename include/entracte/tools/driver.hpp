#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <entracte/app/program.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/core/stack.hpp>
#include <entracte/graphics/image.hpp>
#include <entracte/input/deliver.hpp>

namespace entracte {

/// What a `Driver` throws when it cannot do what it was told. Any test framework shows it.
class DriverError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct DriverOptions {
  std::uint64_t seed = 1;
  /// Where settings, scores and saves live. Empty keeps them in memory.
  ENTRACTE_AWAIT_SAFE std::string data_dir{};
  /// The display rate to simulate. 0 draws one frame for each tick.
  double fps = 0;
  /// How many ticks each background load takes, however long its work really is.
  int load_ticks = 1;
  /// A file to record the run to.
  ENTRACTE_AWAIT_SAFE std::string record{};
  /// Whether an error on the game's stack makes the call that led to it throw.
  bool throw_on_stack_error = true;
};

/// How far a picture may be from its golden image.
struct Tolerance {
  int channel = 2;      ///< Pixels are equal if no channel differs by more than this, out of 255.
  double pixels = 0.0;  ///< The share of pixels, 0 to 1, that may differ.
};

/// The outcome of a comparison. It tests as true if the pictures match.
struct Comparison {
  bool matches = false;
  std::string message{};  ///< What differs, and where the actual picture was written.
  explicit operator bool() const { return matches; }
};

/// Plays a game from a test: no window, no sound, virtual time. The calls are the script
/// language's commands and take the same names and the same number of ticks.
///
///     Driver game(program<Title>({.title = "My game"}));
///     game.choose("Play");
///     game.press("escape");
///     EXPECT_TRUE(game.is_paused("Play"));
class Driver {
 public:
  /// Starts the game and enters its first state.
  explicit Driver(const Program& program, const DriverOptions& options = {});
  ~Driver();
  Driver(Driver&&) noexcept;
  Driver& operator=(Driver&&) noexcept;

  /// Runs that many ticks, or fewer if the game ends.
  void wait(std::int64_t ticks = 1);
  void wait(AnyDuration time);
  /// Waits until that state is running and takes input. Throws after `limit`.
  void until(std::string_view state, AnyDuration limit = std::chrono::seconds(60));
  /// Waits until `done` returns true. Throws after `limit`.
  void until(const std::function<bool()>& done, AnyDuration limit = std::chrono::seconds(60));

  /// Down, a tick, up, a tick. `control` is a key ("escape"), "pad.south" or "mouse.right".
  void press(std::string_view control);
  void down(std::string_view control);
  void up(std::string_view control);
  void text(std::string_view typed);
  /// Moves the mouse there, in logical coordinates, and presses its left button.
  void click(float x, float y);
  void resize(int width, int height);
  void focus(bool focused);
  void close();
  /// Moves to the menu item with that label and activates it, by key presses.
  void choose(std::string_view label);
  /// Sends any built-in event, as if from the player. It takes no time.
  void send(const InputEvent& event);
  /// Plays script commands, one a line.
  void script(std::string_view commands);

  bool running() const;
  int exit_code() const;
  std::uint64_t ticks() const;
  Stack& stack() const;
  template <class S>
  S* find() const {
    return stack().find<S>();
  }
  template <class T>
  T& use() const {
    return stack().use<T>();
  }

  /// The names of the states on the game's stack, from the bottom up.
  std::vector<std::string> states() const;
  bool has(std::string_view state) const;
  bool is_running(std::string_view state) const;
  bool is_paused(std::string_view state) const;
  /// What `--trace` would have written so far, such as "120 pause Play".
  const std::vector<std::string>& trace() const;

  /// Each text that a frame drawn now holds.
  std::vector<std::string> texts();
  /// Whether such a frame holds `text`, alone or within a longer one.
  bool shows(std::string_view text);
  /// A frame drawn now.
  Image picture();
  /// Writes a frame drawn now as PNG.
  void screenshot(std::string_view file);
  /// Compares a frame drawn now with a golden PNG. If they differ or it is missing, the frame is
  /// written beside it as `NAME.actual.png`, with the differences in `NAME.diff.png`. With
  /// `ENTRACTE_UPDATE_GOLDEN=1` in the environment, the frame becomes the golden image.
  Comparison matches(std::string_view golden_file, Tolerance tolerance = {});

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace entracte
