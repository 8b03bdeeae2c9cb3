#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <TargetConditionals.h>
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "os/apart.hpp"
#include "os/os.hpp"

namespace entracte::os {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

class Descriptor {
 public:
  Descriptor(const Path& path, int flags)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  bool is_open() const { return number_ >= 0; }
  int get() const { return number_; }

 private:
  int number_;
};

bool flush_to_disk(int file) {
#ifdef F_FULLFSYNC  // On macOS, fsync leaves the data in the drive's cache.
  if (::fcntl(file, F_FULLFSYNC) == 0) return true;
#endif
  return ::fsync(file) == 0 || errno == EINVAL;  // Some file systems cannot.
}

std::error_code write_new_file(const Path& path, std::string_view bytes, const struct stat* old) {
  ::unlink(path.c_str());  // What a killed writer left.
  const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
  if (!file.is_open()) return last_error();
  if (old) ::fchmod(file.get(), old->st_mode & 0777);
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return flush_to_disk(file.get()) ? std::error_code() : last_error();
}

}  // namespace

Path path_from_utf8(std::string_view text) { return text; }
std::string path_to_utf8(const Path& path) { return path.native(); }

Path user_data_folder() {
#if defined(__ANDROID__) || defined(__EMSCRIPTEN__) || (defined(__APPLE__) && TARGET_OS_IPHONE)
  return {};
#else
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return value && value[0] == '/' ? Path(value) : Path();
  };
  const Path home = variable("HOME");
#ifdef __APPLE__
  return home.empty() ? home : home / "Library/Application Support";
#else
  if (Path chosen = variable("XDG_DATA_HOME"); !chosen.empty()) return chosen;
  return home.empty() ? home : home / ".local/share";
#endif
#endif
}

Path program_file() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
#else
  // Linux adds this once the file has been replaced, as by an update.
  constexpr std::string_view deleted = " (deleted)";
  std::string path = read_link("/proc/self/exe").native();
  if (path.ends_with(deleted)) path.resize(path.size() - deleted.size());
  return path;
#endif
}

Path read_link(const Path& path) {
  std::error_code no_link;
  return std::filesystem::read_symlink(path, no_link);
}

FileContents read_file(const Path& path, std::size_t limit) {
  const auto failure = [](std::errc why) { return FileContents{{}, std::make_error_code(why)}; };
  const Descriptor file(path, O_RDONLY | O_NONBLOCK);  // Opening a pipe would wait for a writer.
  struct stat status{};
  if (!file.is_open() || ::fstat(file.get(), &status) != 0) return {{}, last_error()};
  if (S_ISDIR(status.st_mode)) return failure(std::errc::is_a_directory);
  if (!S_ISREG(status.st_mode)) return failure(std::errc::invalid_argument);
  if (static_cast<std::uintmax_t>(status.st_size) > limit) {
    return failure(std::errc::file_too_large);
  }

  std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
  std::size_t size = 0;
  while (size < bytes.size()) {
    const ssize_t got = ::read(file.get(), bytes.data() + size, bytes.size() - size);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) return {{}, last_error()};
    if (got > 0) size += static_cast<std::size_t>(got);
  }
  bytes.resize(size);
  return {std::move(bytes), {}};
}

std::error_code replace_file(const Path& path, std::string_view bytes) {
  std::error_code error;
  const Path target = follow_links(path, error);
  if (error) return error;

  struct stat old{};
  const bool exists = ::stat(target.c_str(), &old) == 0;
  if (exists && (old.st_mode & 0222) == 0)
    return std::make_error_code(std::errc::permission_denied);

  const Path temporary = Path(target) += ".tmp";
  error = write_new_file(temporary, bytes, exists ? &old : nullptr);
  if (!error && ::rename(temporary.c_str(), target.c_str()) != 0) error = last_error();
  if (error) {
    ::unlink(temporary.c_str());
    return error;
  }
  const Descriptor folder(target.has_parent_path() ? target.parent_path() : ".", O_RDONLY);
  if (folder.is_open()) flush_to_disk(folder.get());
  return {};
}

FileLock::FileLock(const Path& path, std::chrono::milliseconds patience) {
  int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  // It may be another user's, as after one run under sudo. Reading is enough to lock it.
  if (file < 0 && errno == EACCES)
    file = ::open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) {
    error_ = last_error();
    return;
  }
  handle_ = file;
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (::flock(file, LOCK_EX | LOCK_NB) != 0) {
    // On a file system without locks, writing unguarded is better than never writing.
    if (errno != EWOULDBLOCK && errno != EINTR) return;
    if (std::chrono::steady_clock::now() >= deadline) {
      error_ = std::make_error_code(std::errc::timed_out);
      return;
    }
    sleep_precisely(std::chrono::milliseconds(1));
  }
}

FileLock::~FileLock() {
  if (handle_ < 0) return;
  ::flock(static_cast<int>(handle_), LOCK_UN);  // A forked child may share the descriptor.
  ::close(static_cast<int>(handle_));
}

void sleep_precisely(std::chrono::nanoseconds time) {
  const auto count = std::max(time, std::chrono::nanoseconds::zero()).count();
  timespec span{};
  span.tv_sec = static_cast<std::time_t>(count / 1'000'000'000);
  span.tv_nsec = static_cast<long>(count % 1'000'000'000);
  ::nanosleep(&span, nullptr);
}

#ifdef __EMSCRIPTEN__

std::string run_apart(const std::function<void(const Tell&)>& work, const Tell& listen,
                      ApartOptions /*options*/) {
  work(listen);
  return {};
}

#else

namespace {

// A message ends with a zero byte, and an empty one says that the work has returned.
void send_message(int pipe, std::string_view message) {
  std::string bytes(message);
  std::erase(bytes, '\0');
  bytes += '\0';
  for (std::size_t sent = 0; sent < bytes.size();) {
    const ssize_t count = ::write(pipe, bytes.data() + sent, bytes.size() - sent);
    if (count < 0 && errno != EINTR) ::_exit(1);
    if (count > 0) sent += static_cast<std::size_t>(count);
  }
}

[[noreturn]] void work_as_child(const std::function<void(const Tell&)>& work, int pipe,
                                bool silent) noexcept {
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  if (const int nowhere = silent ? ::open("/dev/null", O_WRONLY) : -1; nowhere >= 0) {
    ::dup2(nowhere, STDOUT_FILENO);
    ::dup2(nowhere, STDERR_FILENO);
  }
  work([pipe](std::string_view message) {
    if (!message.empty()) send_message(pipe, message);
  });
  std::fflush(nullptr);
  send_message(pipe, "");
  ::_exit(0);
}

enum class Silence { returned, closed, too_long };

Silence listen_to_child(int pipe, const Tell& listen, std::chrono::milliseconds patience) {
  std::string message;
  std::array<char, 16384> buffer{};
  for (;;) {
    pollfd waiting{pipe, POLLIN, 0};
    const int ready = ::poll(&waiting, 1, static_cast<int>(patience.count()));
    if (ready == 0) return Silence::too_long;
    const ssize_t count = ready < 0 ? -1 : ::read(pipe, buffer.data(), buffer.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return Silence::closed;
    for (const char c : std::string_view(buffer.data(), static_cast<std::size_t>(count))) {
      if (c != '\0') {
        message += c;
        continue;
      }
      if (message.empty()) return Silence::returned;
      listen(message);
      message.clear();
    }
  }
}

}  // namespace

std::string run_apart(const std::function<void(const Tell&)>& work, const Tell& listen,
                      ApartOptions options) {
  std::fflush(nullptr);  // Or both processes would write what is buffered.
  std::array<int, 2> ends{-1, -1};
  const pid_t child = ::pipe(ends.data()) == 0 ? ::fork() : -1;
  if (child == 0) {
    ::close(ends[0]);
    work_as_child(work, ends[1], options.silent);
  }
  ::close(ends[1]);
  if (child < 0) {
    ::close(ends[0]);
    work(listen);
    return {};
  }

  const Silence silence = listen_to_child(ends[0], listen, options.patience);
  ::close(ends[0]);
  if (silence == Silence::too_long) ::kill(child, SIGKILL);
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (silence == Silence::returned) return {};
  if (silence == Silence::too_long) {
    return "a hang (no progress for " + std::to_string(options.patience.count()) + " s)";
  }
  if (WIFSIGNALED(status)) return std::string("a crash (") + ::strsignal(WTERMSIG(status)) + ')';
  return "a sudden exit (status " + std::to_string(WEXITSTATUS(status)) + ')';
}

#endif

}  // namespace entracte::os

#endif
