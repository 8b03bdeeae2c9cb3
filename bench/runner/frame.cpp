// A headless frame of a game whose one state polls one action. run.sh counts its instructions.
// Usage: bench-frame kit|sdl FRAMES. It fails if a frame allocates.

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <entracte/sdl.hpp>

namespace bench {
extern long allocations;
}

namespace {

using namespace entracte;

struct Play : State {
  void on_update(const Tick& /*tick*/) override { jumps += input(*this).pressed("jump") ? 1 : 0; }
  int jumps = 0;
};

}  // namespace

extern "C" [[gnu::noinline]] void measured_frames(Host& host, long count) {
  for (long i = 0; i < count; ++i) host.frame();
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const auto setup = [](Stack& stack) { stack.use<Actions>().define("jump", {Key::space}); };
  const Program game = program<Play>({.setup = setup});
  const char* const flags[] = {"game", "--headless"};
  Host host(std::string_view(argv[1]) == "sdl" ? sdl::on_sdl(game) : game, 2, flags);
  for (int i = 0; i < 100; ++i) host.frame();

  const long before = bench::allocations;
  measured_frames(host, std::strtol(argv[2], nullptr, 10));
  const long made = bench::allocations - before;
  if (made > 0) std::printf("The frames allocated %ld times.\n", made);
  return made == 0 && host.running() ? 0 : 1;
}
