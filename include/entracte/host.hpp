#pragma once

#include <memory>

#include <entracte/app/program.hpp>
#include <entracte/backend/backend.hpp>
#include <entracte/core/stack.hpp>

namespace entracte {

/// Runs a game on a back end, a frame at a time. It gives the states their services, and takes the
/// standard flags, which `--help` lists.
///
///     Host host(program<Title>({.title = "Mine"}), {platform, renderer}, argc, argv);
///     while (host.running()) {
///       poll_my_window();
///       host.frame();
///       swap_my_window();
///     }
///     return host.exit_code();
///
/// A constructor reads the flags and enters the first state. If that cannot be done, or the flags
/// ask for no ordinary run, as `--help` and `--explore` do, the host is not `running` after it.
class Host {
 public:
  /// On the program's own back end. If it has none, the game gets every service but the `Canvas`,
  /// which is enough for settings, scores and saves. With `--headless` it gets that too.
  explicit Host(const Program& program, int argc = 0, const char* const* argv = nullptr);
  /// In a window that the game has made, and presents itself.
  Host(const Program& program, backend::Parts parts, int argc = 0,
       const char* const* argv = nullptr);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  /// Ends the game, if it is still running: states exit, and files are written.
  virtual ~Host();

  /// Takes the waiting events, runs the ticks that are due, draws, and waits for the frame cap.
  /// Gives `running()`. An exception from a hook comes out here.
  bool frame();
  /// The two halves of `frame`, for a loop that has work to do between them.
  bool update();
  bool draw();
  /// Runs frames until the game ends, and gives `exit_code()`. After an exception from a hook, the
  /// game ends in good order before the caller gets it.
  int run();

  /// False once a frame has found that the game is over.
  bool running() const;
  /// Ends the game now, as for a loop that is left early, and gives `exit_code()`.
  int finish();
  /// What `main` should return, once the game is over.
  int exit_code() const;

  /// Takes events that the game has polled itself.
  backend::EventSink& events();

  /// The game's stack, or null if the game did not start.
  Stack* stack() const;
  /// A service, such as `Settings`. The game must have started.
  template <class T>
  T& use() const {
    return started_stack().use<T>();
  }

 protected:
  /// What the back end has opened. All are null if the game did not start.
  const backend::Parts& parts() const;
  /// Called once, when `running` becomes false in a frame or in `finish`.
  virtual void on_finished() {}

 private:
  Stack& started_stack() const;

  struct Run;
  std::unique_ptr<Run> run_;
};

}  // namespace entracte
