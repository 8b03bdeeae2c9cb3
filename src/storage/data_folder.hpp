#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "app/gate.hpp"
#include "platform/files.hpp"

namespace entracte::detail {

/// The player's files as one run of the game sees them: read through the gate, and written by a
/// thread of its own. `warn` may be called from either thread, the rest only from the main one.
class DataFolder {
 public:
  using Job = std::function<std::error_code(Files&)>;
  using Warn = std::function<void(const std::string&)>;

  /// Without `warn`, warnings go to stderr.
  DataFolder(std::unique_ptr<Files> files, const Gate& gate, Warn warn = {});
  /// Finishes the writing.
  ~DataFolder();
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  /// What `look` finds out about the file or folder `name`. In a replay, what it found back then.
  Answer read(const std::string& name, const std::function<Answer(const Files&)>& look) const;

  /// Has `job` bring the file `name` up to date, under the folder's lock, in place of any job that
  /// still waits for that file. A job that fails is tried again with the next one, and at the end.
  /// A replay drops it.
  void write(const std::string& name, Job job);

  /// Waits until every job has been tried.
  void flush();

  std::string describe(const std::string& name) const { return files_->describe(name); }
  void warn(const std::string& message) const;

 private:
  struct Write {
    std::string name;
    Job job;
  };

  void start_writing(std::unique_lock<std::mutex>& lock);
  void write_queue(std::unique_lock<std::mutex>& lock);
  void report(const std::string& name, std::error_code error);

  std::unique_ptr<Files> files_;
  const Gate& gate_;
  Warn warn_;
  mutable std::mutex warn_mutex_;

  std::mutex mutex_;  // Guards what follows. It is never held while a file is written.
  std::condition_variable changed_;
  std::deque<Write> queue_;
  std::deque<Write> failed_;
  std::set<std::error_code> reported_;
  bool writing_ = false;
  bool closing_ = false;
  std::thread writer_;
};

}  // namespace entracte::detail
