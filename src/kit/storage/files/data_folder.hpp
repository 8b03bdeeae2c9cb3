#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <entracte/storage/file_problem.hpp>

#include "app/gate.hpp"
#include "storage/files/file_store.hpp"

namespace entracte::detail {

/// The player's files as one run of the game sees them: read through the gate, and written by a
/// thread of its own. `warn` and `report` may be called from either thread, the rest only from the
/// main one.
class DataFolder {
 public:
  using Job = std::function<std::error_code(Files&)>;
  using Warn = std::function<void(const std::string&)>;
  using Look = std::function<Answer(const Files&)>;
  enum class Progress : std::uint8_t { done, waiting, failed };

  /// Without `warn`, warnings go to stderr.
  DataFolder(std::unique_ptr<Files> files, const Gate& gate, Warn warn = {});
  /// Finishes the writing.
  ~DataFolder();
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  /// What `look` finds out about the file or folder `name`. In a replay, what it found back then.
  Answer read(const std::string& name, const Look& look) const { return ask("file", name, look); }
  /// The same for another `question` about it, whose answers a recording keeps apart.
  Answer ask(std::string_view question, const std::string& name, const Look& look) const;
  bool replaying() const { return gate_.replaying(); }

  // These three have `job` change the file `name`, under the folder's lock. Jobs run in order, and
  // each drops any that still waits for its file. One that fails is tried again with the next job,
  // and at the end. A replay drops them all.

  /// For a job that also does the work of the one that it drops, and so takes that one's turn.
  /// `failed` is called on the folder's thread after each failure, even to get the lock.
  void write(const std::string& name, Job job, std::function<void()> failed = {});
  /// For a job that makes the one that it drops needless. It goes last.
  void replace(const std::string& name, Job job);
  /// It also waits until every earlier write has succeeded, since one of those may hold what
  /// outlives the file, such as the score of a finished game.
  void remove(const std::string& name, Job job);

  /// Waits until every job has been tried.
  void flush();

  /// Lets through the gate what has become of the jobs, and gives the problems since the last call.
  /// Call it once a tick. With `wait`, the result does not depend on the disk's speed.
  std::vector<FileProblem> admit_results(bool wait);
  /// Of the last job for that file, as `admit_results` has told it.
  Progress progress(const std::string& name) const;

  std::string describe(const std::string& name) const { return files_->describe(name); }
  /// For the programmer, at once.
  void warn(const std::string& message) const;
  /// For the player and the game, on a later tick. Failed jobs are reported without it.
  void report(FileProblem problem) const;

 private:
  enum class Kind : std::uint8_t { write, replace, remove };
  struct Write {
    Kind kind;
    std::string name;
    Job job;
    std::function<void()> failed{};
    std::uint64_t number = 0;  ///< Counts the jobs in the order of asking.
    std::uint64_t oldest = 0;  ///< The lowest number among it and the jobs that it has dropped.
    bool has_failed = false;
  };

  void add(Write write);
  bool uses_thread() const;
  void start_writing(std::unique_lock<std::mutex>& lock);
  void write_queue(std::unique_lock<std::mutex>& lock);
  static bool has_earlier_write(const std::deque<Write>& jobs, const Write& removal);
  void keep_failed_job(Write write, std::error_code error);
  void queue_failed_jobs();
  bool is_idle() const { return queue_.empty() && writing_.empty(); }
  Answer take_results(bool wait);

  std::unique_ptr<Files> files_;
  const Gate& gate_;
  std::map<std::string, Progress> unfinished_;

  Warn warn_;
  mutable std::mutex warn_mutex_;  // Guards `warn_` and `problems_`.
  mutable std::vector<FileProblem> problems_;
  mutable std::atomic<bool> has_problems_ = false;

  std::mutex mutex_;  // Guards what follows. It is never held while a file is written.
  std::condition_variable changed_;
  std::deque<Write> queue_;
  std::deque<Write> failed_;     // And the removals that wait for those.
  std::string writing_;          // The file, if a job is running.
  std::set<std::string> tried_;  // The files whose results have yet to pass the gate.
  std::set<std::error_code> warned_;
  std::uint64_t jobs_ = 0;
  bool closing_ = false;
  std::thread writer_;
};

}  // namespace entracte::detail
