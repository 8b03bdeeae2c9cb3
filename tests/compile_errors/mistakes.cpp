// Compiles as it stands. Each macro turns on one mistake that newcomers make.

#include <entracte/entracte.hpp>
#ifdef WRONG_FIRST_STATE
#include <entracte/sdl/run.hpp>
#endif

namespace entracte::mistakes {

struct Play : State {
  explicit Play(int /*level*/) {}
};
struct PickLevel : Returns<int> {};
struct Board {};

void make_requests(Stack& stack) {
#if defined(WRONG_ARGUMENTS)
  stack.push<Play>("one");
#elif defined(NOT_A_STATE)
  stack.change<Board>();
#elif defined(WRONG_FIRST_STATE)
  sdl::run<Play>();
#elif defined(WRONG_ANSWER)
  stack.push<PickLevel>().then([](int /*level*/) {});
#elif defined(NO_ANSWER)
  stack.pop().then([] {});
#else
  stack.push<Play>(1);
  stack.push<PickLevel>().then([](std::optional<int> /*level*/) {});
#endif
}

}  // namespace entracte::mistakes
