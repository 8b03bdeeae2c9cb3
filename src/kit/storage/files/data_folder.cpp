#include "storage/files/data_folder.hpp"

#include <algorithm>
#include <new>
#include <tuple>
#include <utility>

#include <entracte/storage/pack.hpp>

#include "app/characters.hpp"
#include "os/threads.hpp"

namespace entracte::detail {
namespace {

/// What passes the gate on one tick. Its fields are part of the recording's format.
struct WriteResults {
  std::vector<std::string> done;
  std::vector<std::string> failed;
  std::vector<FileProblem> problems;

  void fields(Archive& archive) {
    using Row = std::tuple<FileProblem::Kind, std::string, std::string, FileProblem::Cause, int>;
    std::vector<Row> rows;
    rows.reserve(problems.size());
    for (const auto& [kind, file, detail, cause, line] : problems)
      rows.emplace_back(kind, file, detail, cause, line);
    archive("done", done)("failed", failed)("problems", rows);
    if (!archive.loading()) return;
    for (const auto& [kind, file, detail, cause, line] : rows)
      problems.push_back({kind, file, detail, cause, line});
  }
};

FileProblem::Cause cause_of(std::error_code error) {
  using Cause = FileProblem::Cause;
  if (error == std::errc::no_space_on_device) return Cause::disk_full;
  if (error == std::errc::timed_out || error == std::errc::device_or_resource_busy)
    return Cause::locked;
  const bool forbidden = error == std::errc::permission_denied ||
                         error == std::errc::read_only_file_system ||
                         error == std::errc::operation_not_permitted;
  return forbidden ? Cause::read_only : Cause::other;
}

std::error_code run_job(Files& files, const DataFolder::Job& job) {
  try {
    return files.exclusively([&] { return job(files); });
  } catch (const std::bad_alloc&) {
    return std::make_error_code(std::errc::not_enough_memory);
  }
}

}  // namespace

DataFolder::DataFolder(std::unique_ptr<Files> files, const Gate& gate, Warn warn)
    : files_(std::move(files)), gate_(gate), warn_(std::move(warn)) {}

DataFolder::~DataFolder() {
  flush();
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  if (writer_.joinable()) writer_.join();
}

Answer DataFolder::ask(std::string_view question, const std::string& name, const Look& look) const {
  return gate_.ask(std::string(question) + ':' + name, [&] { return look(*files_); });
}

void DataFolder::write(const std::string& name, Job job, std::function<void()> failed) {
  add({Kind::write, name, std::move(job), std::move(failed)});
}

void DataFolder::replace(const std::string& name, Job job) {
  add({Kind::replace, name, std::move(job)});
}

void DataFolder::remove(const std::string& name, Job job) {
  add({Kind::remove, name, std::move(job)});
}

void DataFolder::add(Write write) {
  unfinished_[write.name] = Progress::waiting;
  if (!gate_.may_write()) return;
  std::unique_lock lock(mutex_);
  queue_failed_jobs();
  write.oldest = write.number = ++jobs_;
  const auto dropped = std::ranges::find(queue_, write.name, &Write::name);
  auto place = queue_.end();
  if (dropped != queue_.end()) {
    write.oldest = dropped->oldest;
    const auto next = queue_.erase(dropped);
    place = write.kind == Kind::write ? next : queue_.end();
  }
  // Without a thread, the edits of one tick are gathered, so that each does not parse the file.
  const bool waits_for_tick = write.kind == Kind::write && !uses_thread();
  queue_.insert(place, std::move(write));
  if (!waits_for_tick) start_writing(lock);
}

void DataFolder::flush() {
  std::unique_lock lock(mutex_);
  queue_failed_jobs();
  start_writing(lock);
  changed_.wait(lock, [this] { return is_idle(); });
}

void DataFolder::queue_failed_jobs() {
  for (; !failed_.empty(); failed_.pop_back()) queue_.push_front(std::move(failed_.back()));
}

bool DataFolder::uses_thread() const { return os::has_threads && files_->is_slow(); }

void DataFolder::start_writing(std::unique_lock<std::mutex>& lock) {
  if (queue_.empty()) return;
  if (!uses_thread()) return write_queue(lock);

  changed_.notify_all();
  if (writer_.joinable()) return;
  writer_ = std::thread([this] {
    std::unique_lock held(mutex_);
    while (!closing_) {
      write_queue(held);
      changed_.notify_all();
      changed_.wait(held, [this] { return closing_ || !queue_.empty(); });
    }
  });
}

void DataFolder::write_queue(std::unique_lock<std::mutex>& lock) {
  while (!queue_.empty()) {
    Write next = std::move(queue_.front());
    queue_.pop_front();
    tried_.insert(next.name);
    if (next.kind == Kind::remove && has_earlier_write(queue_, next)) {
      queue_.push_back(std::move(next));
      continue;
    }
    if (next.kind == Kind::remove && has_earlier_write(failed_, next)) {
      failed_.push_back(std::move(next));
      continue;
    }

    writing_ = next.name;
    lock.unlock();
    const std::error_code error = run_job(*files_, next.job);
    if (error && next.failed) next.failed();
    lock.lock();
    writing_.clear();
    if (error) keep_failed_job(std::move(next), error);
  }
}

bool DataFolder::has_earlier_write(const std::deque<Write>& jobs, const Write& removal) {
  return std::ranges::any_of(jobs, [&](const Write& other) {
    return other.kind != Kind::remove && other.oldest < removal.number;
  });
}

void DataFolder::keep_failed_job(Write write, std::error_code error) {
  const std::string cause =
      error == std::errc::timed_out ? "another program holds the folder's lock" : error.message();
  // Once for each cause, so that a read-only folder gives one warning and not one for each write.
  if (warned_.insert(error).second) {
    warn("cannot write " + describe(write.name) + ": " + cause +
         ". The game goes on, but changes are not kept until it can write there.");
  }
  if (!std::exchange(write.has_failed, true)) {
    const auto kind = write.kind == Kind::remove ? FileProblem::Kind::not_removed
                                                 : FileProblem::Kind::not_written;
    report({kind, write.name, cause, cause_of(error)});
  }

  const auto newer = std::ranges::find(queue_, write.name, &Write::name);
  if (newer == queue_.end()) return failed_.push_back(std::move(write));
  newer->oldest = write.oldest;
}

std::vector<FileProblem> DataFolder::admit_results(bool wait) {
  const Answer answer = gate_.ask("writes", [&] { return take_results(wait); });
  WriteResults results;
  if (!answer || !unpack(*answer, results)) return {};
  for (const std::string& name : results.done) unfinished_.erase(name);
  for (const std::string& name : results.failed) unfinished_[name] = Progress::failed;
  return std::move(results.problems);
}

Answer DataFolder::take_results(bool wait) {
  for (const auto& [name, error] : files_->take_late_failures()) {
    report({FileProblem::Kind::not_written, name, error.message(), cause_of(error)});
  }
  if (unfinished_.empty() && !has_problems_) return {};
  WriteResults results;
  std::unique_lock lock(mutex_);
  start_writing(lock);
  if (wait) changed_.wait(lock, [this] { return is_idle(); });
  std::erase_if(tried_, [&](const std::string& name) {
    const auto is_among = [&](const std::deque<Write>& jobs) {
      return std::ranges::find(jobs, name, &Write::name) != jobs.end();
    };
    if (name == writing_ || is_among(queue_)) return false;
    (is_among(failed_) ? results.failed : results.done).push_back(name);
    return true;
  });

  const std::lock_guard problems_lock(warn_mutex_);
  results.problems = std::exchange(problems_, {});
  has_problems_ = false;
  if (results.done.empty() && results.failed.empty() && results.problems.empty()) return {};
  return pack(results);
}

DataFolder::Progress DataFolder::progress(const std::string& name) const {
  const auto found = unfinished_.find(name);
  return found == unfinished_.end() ? Progress::done : found->second;
}

void DataFolder::report(FileProblem problem) const {
  const std::lock_guard lock(warn_mutex_);
  if (std::ranges::find(problems_, problem) != problems_.end()) return;
  // By file, since the order of coming depends on how far the thread has got when a job is added.
  const auto place = std::ranges::upper_bound(problems_, problem.file, {}, &FileProblem::file);
  problems_.insert(place, std::move(problem));
  has_problems_ = true;
}

void DataFolder::warn(const std::string& message) const {
  const std::lock_guard lock(warn_mutex_);
  if (warn_) return warn_(printable(message));
  print_message("warning: " + message);
}

}  // namespace entracte::detail
