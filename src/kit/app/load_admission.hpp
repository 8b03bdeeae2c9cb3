#pragma once

#include <cstdint>
#include <map>

#include <entracte/flow/load.hpp>

#include "app/gate.hpp"
#include "app/launch.hpp"
#include "os/threads.hpp"

namespace entracte::detail {

/// Lets finished loads in through the gate. In a headless or scripted run, each takes a fixed
/// number of ticks.
class LoadAdmission final : public LoadGate {
 public:
  LoadAdmission(const Gate& gate, const Launch& launch) : gate_(gate), launch_(launch) {}

  std::uint64_t begin_load() override { return ++loads_; }

  bool admit_load(std::uint64_t load, bool done) override {
    const auto finished = [&]() -> Answer {
      if (launch_.headless || launch_.scripted) {
        done = ++polls_[load] >= launch_.load_ticks;
        if (done) polls_.erase(load);
      }
      return done ? Answer("") : std::nullopt;
    };
    return gate_.ask("load:" + std::to_string(load), finished).has_value();
  }

  bool admit_cancelled(std::uint64_t load, bool done) override { return admit_load(load, done); }

  bool loads_block() override {
    const bool block = !os::has_threads && !launch_.headless && !launch_.scripted;
    return gate_.ask("loads:block", [&] { return block ? Answer("") : std::nullopt; }).has_value();
  }

  std::uint64_t frames_drawn() const override { return frames_; }
  void count_frame() { ++frames_; }

 private:
  const Gate& gate_;
  const Launch& launch_;
  std::uint64_t loads_ = 0;
  std::uint64_t frames_ = 0;
  std::map<std::uint64_t, int> polls_;
};

}  // namespace entracte::detail
