#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "app/app.hpp"
#include "tools/named_files.hpp"
#include "tools/recording/fingerprint.hpp"
#include "tools/recording/questions.hpp"
#include "tools/recording/recording_format.hpp"

namespace entracte::detail {

/// Writes all that passes the gate to a file, as the game runs. Give it to `Launch::journal`, then
/// `join` the app before that starts.
class Recorder final : public Journal, public Stage {
 public:
  /// With a `source`, it records what that replays. Throws `UsageError`.
  Recorder(std::string file, const RecordingHeader& header, std::shared_ptr<Journal> source = {});

  void join(App& app);
  /// Why the recording stopped early, if it did. It has been printed.
  const std::string& error() const { return error_; }

  bool replays() const override { return source_ != nullptr; }
  Answer ask(std::string_view key, const std::function<Answer()>& read, bool drawing) override;
  void event(const InputEvent& event) override;
  void message(const Message& message) override;
  Duration tick(Duration dt) override;
  void unrepeatable(const std::string& what) override;

  void after_tick() override;
  void stopping() override { by_runner_ = true; }
  void shutdown() override;

 private:
  struct Question {
    QuestionCounter counter;
    std::optional<Answer> last;
  };

  void flush();
  void give_up(const std::string& why);

  std::string name_;
  OutputFile file_;
  std::shared_ptr<Journal> source_;
  App* app_ = nullptr;
  RecordingWriter writer_;
  Fingerprint fingerprint_;
  std::map<std::string, Question, std::less<>> questions_;
  std::set<std::string> warned_;
  std::string error_;
  std::size_t size_ = 0;
  std::uint64_t ticks_ = 0;
  Duration step_{};
  Duration unsealed_{};
  bool in_tick_ = false;
  bool by_runner_ = false;
};

}  // namespace entracte::detail
