#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <entracte/kit.hpp>
#include <entracte/tools/driver.hpp>

namespace entracte::testing::game {

enum class Pace { gentle, normal, very_fast };

inline const Setting<bool> shake{"game.shake", true};
inline const Setting<int> lives{"game.lives", 3, 1, 9};
inline const Setting<Pace> pace{"game.pace", Pace::normal, {"gentle", "normal", "very_fast"}};

/// A service through which a test decides when a load ends, and how.
class Loads : public detail::LoadGate {
 public:
  bool wanted = false;  ///< Whether each new `Play` declares a load.
  bool released = false;
  std::atomic<bool> fails = false;

  std::uint64_t begin_load() override { return ++count_; }
  bool admit_load(std::uint64_t /*load*/, bool /*done*/) override { return released; }

 private:
  std::uint64_t count_ = 0;
};

/// Counts shots and draws random numbers. A test ends it through `finish`.
struct Play : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};

  explicit Play(int first_level);
  void fields(Archive& archive) override;
  void on_update(const Tick& tick) override;
  void on_draw(const Frame& frame) override;

  int level;
  int difficulty_when_made;
  int shots = 0;
  std::uint64_t updates = 0;
  std::uint64_t hash = 0;  ///< Of every tick's time and random number.
};

/// Every screen, three tables and six levels, but no splash.
screens::ShellConfig config();
/// The same with modes, difficulties, slots, achievements and help.
screens::ShellConfig full_config();

/// 640 by 360, with the actions "fire", "move_left" and "move_right", and then `more` set up.
ProgramOptions options(std::function<void(Stack&)> more = {});
/// A game on the shell.
Driver start(screens::ShellConfig shell = config(), const DriverOptions& driver = {});
/// The same, already in `Play`.
Driver playing(screens::ShellConfig shell = config(), const DriverOptions& driver = {});
void finish(Driver& driver, screens::Result result);
void complete(Driver& driver, screens::Result result = {});

/// A game without the shell, whose one state, "Host", takes no input.
Driver bare(const DriverOptions& driver = {});

}  // namespace entracte::testing::game
