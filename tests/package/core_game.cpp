// A game on the core alone. It succeeds if an answer comes back from a timer.
#include <cstdio>
#include <string>

#include <entracte/entracte.hpp>

using namespace entracte;
using namespace std::chrono_literals;

namespace {

struct Question : Returns<std::string> {
  void on_enter() override {
    after(*this, 1s, [this] { pop(std::string(state_name())); });
  }
};

struct Game : State {
  void on_enter() override {
    push<Question>().then(
        [this](const std::optional<std::string>& answer) { quit(answer == "Question" ? 42 : 1); });
  }
};

}  // namespace

int main() {
  Stack stack;
  stack.push<Game>();
  for (int tick = 0; tick < 100 && stack.running(); ++tick) stack.update(100ms);
  if (stack.exit_code() == 42) return 0;
  std::fputs("The answer did not arrive.\n", stderr);
  return 1;
}
