#pragma once

#include <functional>
#include <string>
#include <vector>

#include <entracte/core/await_safe.hpp>
#include <entracte/ui/text.hpp>

namespace entracte::detail {
struct UiContext;
}

namespace entracte::ui {

/// One thing to be said.
struct Utterance {
  ENTRACTE_AWAIT_SAFE std::string text{};      ///< Plain UTF-8, translated.
  ENTRACTE_AWAIT_SAFE std::string language{};  ///< A tag such as "pt-BR".
  bool interrupts = false;  ///< It ends what is being said. Otherwise it waits its turn.
};

/// The voice that reads the screen to a player who cannot see it: `use<ui::Narrator>()`. Menus,
/// dialogs and toasts speak through it by themselves. It is silent unless
/// `Accessibility::narration` is on.
class Narrator {
 public:
  Narrator(const Narrator&) = delete;
  Narrator& operator=(const Narrator&) = delete;

  bool on() const;

  /// Says a line of the game's own at the end of this tick, before whatever a menu has to say.
  /// It waits for the lines before it, unless it `interrupts` or they are of a menu that has
  /// closed.
  void say(const Text& text, bool interrupts = false);

  /// Sends all speech there, in place of the system's voice: to a test, or to an engine's own.
  void set_output(std::function<void(const Utterance&)> output);

  /// All that has been said since the last interruption, a line each.
  const std::string& said() const { return said_; }

 private:
  friend struct detail::UiContext;
  explicit Narrator(detail::UiContext& context) : context_(&context) {}

  void add(const std::string& translated, bool interrupts);
  void flush();

  detail::UiContext* context_;
  std::function<void(const Utterance&)> output_;
  std::vector<Utterance> waiting_;
  std::string said_;
  bool outdated_ = false;  ///< What is being said is of a menu that has closed.
};

}  // namespace entracte::ui
