#pragma once

#include <functional>
#include <string>

#include "app/app.hpp"
#include "app/characters.hpp"

namespace entracte::detail {

/// Gives a line, such as "120 pause Play", for each enter, exit, pause and resume on the game's
/// stack. Make it with `App::own`.
class Trace final : public Observer {
 public:
  Trace(App& app, std::function<void(const std::string&)> write)
      : app_(app), write_(std::move(write)) {
    add_observer(app.stack(), *this);
  }

  void before_hook(State& state, Hook hook) override {
    const char* const word = hook == Hook::enter    ? " enter "
                             : hook == Hook::exit   ? " exit "
                             : hook == Hook::pause  ? " pause "
                             : hook == Hook::resume ? " resume "
                                                    : nullptr;
    if (word) write_(std::to_string(app_.ticks()).append(word) + printable(state.state_name()));
  }

 private:
  App& app_;
  std::function<void(const std::string&)> write_;
};

/// "[Play, Pause]".
std::string describe_names(const std::vector<std::string>& names);
/// The names of a stack's states, from the bottom up.
std::vector<std::string> state_names(Stack& stack);

}  // namespace entracte::detail
