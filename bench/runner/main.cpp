// Start-up time, replay speed, the cost of recording and the memory of a long run, each measured
// on whole processes. Usage: bench-runner DEMO

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include <entracte/sdl.hpp>

namespace {

using namespace entracte;
using Command = std::vector<std::string>;

// Both programs leave as soon as their first frame is presented.
[[noreturn]] void show_bare_frame() {
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
#if ENTRACTE_SDL_MAJOR == 3
  SDL_CreateWindowAndRenderer("Bare", 1280, 720, SDL_WINDOW_RESIZABLE, &window, &renderer);
#else
  SDL_CreateWindowAndRenderer(1280, 720, SDL_WINDOW_RESIZABLE, &window, &renderer);
#endif
  SDL_PumpEvents();
  SDL_RenderClear(renderer);
  SDL_RenderPresent(renderer);
  _exit(renderer ? 0 : 1);
}

struct Blank : State {};

struct Greeting : State {
  void on_draw(const Frame& /*frame*/) override { use<Canvas>().draw_text("Hello", {40, 40}); }
};

template <class First>
[[noreturn]] void show_runner_frame(int argc, char** argv) {
  sdl::Runner runner(sdl::program<First>({}), argc, argv);
  _exit(runner.frame() ? 0 : 1);
}

struct Cost {
  double seconds = 1e9;
  double cpu_seconds = 1e9;
  double megabytes = 1e9;
};

// Runs the commands in turn, several times, and keeps the best of each. Empty if one fails.
std::vector<Cost> measure(std::vector<Command> commands, int rounds) {
  std::vector<Cost> best(commands.size());
  for (std::size_t turn = 0; turn < commands.size() * rounds; ++turn) {
    std::vector<char*> argv;
    for (std::string& word : commands[turn % commands.size()]) argv.push_back(word.data());
    argv.push_back(nullptr);
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) _exit(execv(argv[0], argv.data()));
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) return {};
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    const auto seconds = [](timeval time) {
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    Cost& cost = best[turn % commands.size()];
    cost.seconds = std::min(cost.seconds, took.count());
    cost.cpu_seconds =
        std::min(cost.cpu_seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime));
    cost.megabytes = std::min(cost.megabytes, static_cast<double>(usage.ru_maxrss) / 1024);
  }
  return best;
}

// Plays game after game: Enter gets through every menu on the way. A round is 64 ticks.
std::string write_script(const std::string& file, int rounds) {
  std::ofstream script(file);
  for (int i = 0; i < rounds; ++i) {
    script << "press enter\ndown left\nwait 30\nup left\n"
              "press space\ndown right\nwait 30\nup right\n";
  }
  return file;
}

void report_start(const std::string& self, const std::string& folder) {
  const auto costs = measure(
      {{self, "bare"}, {self, "blank", "--data-dir", folder}, {self, "text", "--data-dir", folder}},
      7);
  if (costs.empty()) return void(std::puts("start to first frame: skipped, for want of a display"));
  for (const int i : {1, 2}) {
    std::printf("start to first frame, %s: %.0f ms, %.2f x bare SDL's %.0f ms (target 1.5 x)\n",
                i == 1 ? "empty" : "with text", costs[i].seconds * 1e3,
                costs[i].seconds / costs[0].seconds, costs[0].seconds * 1e3);
  }
}

bool report_demo(const std::string& demo, const std::string& folder) {
  constexpr int rounds = 300;
  constexpr double ticks = rounds * 64;
  const std::string script = write_script(folder + "/short", rounds);
  const std::string longer = write_script(folder + "/long", rounds * 10);
  const std::string recording = folder + "/run.rec";
  const auto costs = measure({{demo, "--headless", "--script", script},
                              {demo, "--headless", "--script", script, "--record", recording},
                              {demo, "--headless", "--replay", recording}},
                             3);
  const auto tenfold = measure({{demo, "--headless", "--script", longer}}, 3);
  if (costs.empty() || tenfold.empty()) return false;

  const double extra = (costs[1].cpu_seconds - costs[0].cpu_seconds) / ticks;
  std::printf("headless replay of the demo: %.0f x real time, %.0f x by CPU time (target 1000 x)\n",
              ticks / 60 / costs[2].seconds, ticks / 60 / costs[2].cpu_seconds);
  std::printf(
      "recording: %.1f us a tick, %.3f%% of its 16.7 ms (target 2%%), %.0f%% of a "
      "headless tick's work; %.0f KB an hour\n",
      extra * 1e6, extra * 60 * 100, extra * ticks / costs[0].cpu_seconds * 100,
      static_cast<double>(std::filesystem::file_size(recording)) * 216 / ticks);
  std::printf(
      "a script 10 x as long: %.2f x the memory (%.1f MB), %.1f x the time "
      "(target: flat, linear)\n",
      tenfold[0].megabytes / costs[0].megabytes, tenfold[0].megabytes,
      tenfold[0].cpu_seconds / costs[0].cpu_seconds);
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string argument = argc > 1 ? argv[1] : "";
  if (argument == "bare") show_bare_frame();
  if (argument == "blank") show_runner_frame<Blank>(argc - 1, argv + 1);
  if (argument == "text") show_runner_frame<Greeting>(argc - 1, argv + 1);

  std::string folder = (std::filesystem::temp_directory_path() / "entracte-XXXXXX").string();
  if (!mkdtemp(folder.data())) return 1;
  report_start(argv[0], folder);
  const bool ran = report_demo(argument, folder);
  if (!ran) std::fprintf(stderr, "The demo \"%s\" did not run.\n", argument.c_str());
  std::filesystem::remove_all(folder);
  return ran ? 0 : 1;
}
