#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include <entracte/core/extension.hpp>
#include <entracte/flow/load.hpp>

namespace entracte::detail {

/// The background work of one state. Everything but `LoadProgress` is for the main thread.
class Load {
 public:
  enum class Status : std::uint8_t { idle, working, failed, complete };

  Load() = default;
  Load(const Load&) = delete;
  Load& operator=(const Load&) = delete;
  ~Load() { stop(); }

  void add(Callback<void(LoadProgress&)> work, Callback<void()> finish);

  /// Starts the work on a thread of its own or, with `here`, does it now.
  void start(bool here);
  /// Leaves the work to `work_a_slice`, and what remains of it to `finish`.
  void start_in_slices();
  bool is_sliced() const { return sliced_; }
  /// Does one step, and more while they are quick.
  void work_a_slice();
  bool work_is_done() const { return done_.load(std::memory_order_acquire); }
  /// Waits for the work and runs the last steps. The status is then `complete` or `failed`.
  void finish(Stack& stack, const State* opener);
  void cancel();
  /// Cancels the work and waits for it.
  void stop();

  Status status() const { return status_; }
  float progress() const;
  /// Only while the status is `failed`.
  const std::string& failure() const { return *failure_; }

 private:
  friend class entracte::LoadProgress;
  struct Step {
    Callback<void(LoadProgress&)> work;
    Callback<void()> finish;
  };
  void reset();
  void work();
  /// False once the work is done.
  bool work_one_step();

  std::vector<Step> steps_;
  Status status_ = Status::idle;
  bool sliced_ = false;
  std::thread thread_;
  std::atomic<bool> done_{false};
  std::atomic<bool> cancelled_{false};
  std::atomic<float> progress_{0.0f};
  std::size_t step_ = 0;                ///< The worker's, until `done_`.
  std::optional<std::string> failure_;  ///< Likewise.
};

/// Ties a load to its state, so that the work has ended before the state's destructor runs.
struct StateLoad final : Attachment {
  explicit StateLoad(State& /*state*/) {}
  ~StateLoad() override { load->stop(); }
  void on_requested(Stack& stack) override;
  bool is_working() const override { return load->status() == Load::Status::working; }

  std::shared_ptr<Load> load = std::make_shared<Load>();
};

}  // namespace entracte::detail
