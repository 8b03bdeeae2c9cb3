#pragma once

#include <set>
#include <string>

#include "app/app.hpp"

namespace entracte::detail {

/// Says so, once for each kind, when a script's press reaches a state that looks only for the back
/// end's raw events, which scripts do not send. Make it with `App::own`, before the app starts.
class RawReaders final : public Observer {
 public:
  explicit RawReaders(App& app);

  const std::string& raw_event() const { return raw_event_; }
  void report(const State& state);

 private:
  void after_hook(State& state, Hook hook) override;
  void on_child(Stack& child) override { add_observer(child, *this); }

  std::string raw_event_;
  std::set<std::string, std::less<>> reported_;
};

}  // namespace entracte::detail
