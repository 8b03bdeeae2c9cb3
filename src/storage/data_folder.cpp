#include "storage/data_folder.hpp"

#include <algorithm>
#include <cstdio>
#include <new>
#include <utility>

namespace entracte::detail {
namespace {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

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

Answer DataFolder::read(const std::string& name,
                        const std::function<Answer(const Files&)>& look) const {
  return gate_.ask("file:" + name, [&] { return look(*files_); });
}

void DataFolder::write(const std::string& name, Job job) {
  if (!gate_.may_write()) return;
  std::unique_lock lock(mutex_);
  const auto same_file = [&](const Write& other) { return other.name == name; };
  std::erase_if(queue_, same_file);
  std::erase_if(failed_, same_file);
  queue_.push_back({name, std::move(job)});
  start_writing(lock);
}

void DataFolder::flush() {
  std::unique_lock lock(mutex_);
  start_writing(lock);
  changed_.wait(lock, [this] { return queue_.empty() && !writing_; });
}

void DataFolder::start_writing(std::unique_lock<std::mutex>& lock) {
  for (; !failed_.empty(); failed_.pop_back()) queue_.push_front(std::move(failed_.back()));
  if (queue_.empty()) return;
  if (!has_threads || !files_->is_slow()) return write_queue(lock);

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
  writing_ = true;
  while (!queue_.empty()) {
    Write next = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    const std::error_code error = run_job(*files_, next.job);
    lock.lock();
    if (!error) continue;

    report(next.name, error);
    const auto same_file = [&](const Write& other) { return other.name == next.name; };
    if (std::none_of(queue_.begin(), queue_.end(), same_file)) failed_.push_back(std::move(next));
  }
  writing_ = false;
}

// Once for each cause, so that a read-only folder gives one warning and not one for each write.
void DataFolder::report(const std::string& name, std::error_code error) {
  if (!reported_.insert(error).second) return;
  const std::string cause =
      error == std::errc::timed_out ? "another program holds the folder's lock" : error.message();
  warn("cannot write " + describe(name) + ": " + cause +
       ". The game goes on, but changes are not kept until it can write there.");
}

void DataFolder::warn(const std::string& message) const {
  const std::lock_guard lock(warn_mutex_);
  if (warn_) return warn_(message);
  std::fprintf(stderr, "entracte: warning: %s\n", message.c_str());
}

}  // namespace entracte::detail
