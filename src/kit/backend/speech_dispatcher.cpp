#if defined(__linux__) && !defined(__ANDROID__)

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

#include "app/characters.hpp"
#include "backend/shared_library.hpp"
#include "backend/speech.hpp"

namespace entracte::detail {
namespace {

/// Each call of libspeechd waits for the server, which may have to start first. So a thread makes
/// them.
class SpeechDispatcher final : public Speech {
 public:
  SpeechDispatcher() = default;
  SpeechDispatcher(const SpeechDispatcher&) = delete;
  SpeechDispatcher& operator=(const SpeechDispatcher&) = delete;
  ~SpeechDispatcher() override {
    order({Order::Kind::close}, true);
    thread_.join();
  }

  void say(const std::string& text, const std::string& language) override {
    order({Order::Kind::say, text, language}, false);
  }
  void hush() override { order({Order::Kind::hush}, true); }

 private:
  struct Order {
    enum class Kind { say, hush, close };
    Kind kind;
    std::string text{};
    std::string language{};
  };

  void order(Order next, bool drops_others) {
    const std::lock_guard lock(mutex_);
    if (drops_others) orders_.clear();
    orders_.push_back(std::move(next));
    ordered_.notify_one();
  }

  Order take() {
    std::unique_lock lock(mutex_);
    ordered_.wait(lock, [this] { return !orders_.empty(); });
    Order next = std::move(orders_.front());
    orders_.pop_front();
    return next;
  }

  void serve() {
    constexpr int single_mode = 0;
    constexpr int message_priority = 2;  // Such messages wait for each other.
    const SharedLibrary library("libspeechd.so.2");
    auto* const open = library.find<void*(const char*, const char*, const char*, int)>("spd_open");
    auto* const close = library.find<void(void*)>("spd_close");
    auto* const set_language = library.find<int(void*, const char*)>("spd_set_language");
    auto* const speak = library.find<int(void*, int, const char*)>("spd_say");
    auto* const cancel = library.find<int(void*)>("spd_cancel");
    const bool is_whole = open && close && set_language && speak && cancel;
    void* const server = is_whole ? open("entracte", "narration", nullptr, single_mode) : nullptr;
    if (!server)
      print_message("narration is silent. Install Speech Dispatcher and a voice for it.");

    for (Order next = take(); next.kind != Order::Kind::close; next = take()) {
      if (!server) continue;
      if (next.kind == Order::Kind::hush) {
        cancel(server);
      } else {
        set_language(server, next.language.c_str());
        speak(server, message_priority, next.text.c_str());
      }
    }
    if (!server) return;
    cancel(server);
    close(server);
  }

  std::mutex mutex_;
  std::condition_variable ordered_;
  std::deque<Order> orders_;
  std::thread thread_{[this] { serve(); }};
};

}  // namespace

std::unique_ptr<Speech> make_system_speech() { return std::make_unique<SpeechDispatcher>(); }

}  // namespace entracte::detail

#elif !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include "backend/speech.hpp"

std::unique_ptr<entracte::detail::Speech> entracte::detail::make_system_speech() { return nullptr; }

#endif
