#include "os/apart.hpp"

#if defined(_WIN32) || defined(__EMSCRIPTEN__)

std::string entracte::os::run_apart(const std::function<void(const Tell&)>& work,
                                    const Tell& listen, ApartOptions /*options*/) {
  work(listen);
  return {};
}

#else

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace entracte::os {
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

}  // namespace entracte::os

#endif
