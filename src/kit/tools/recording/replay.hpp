#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "tools/recording/fingerprint.hpp"
#include "tools/recording/questions.hpp"
#include "tools/recording/recording_format.hpp"

namespace entracte::detail {

/// Stands in for the world from a recording, and checks each tick against it. Give it to
/// `Launch::journal`, then `join` the app before that starts.
class Replay final : public Journal, public Stage {
 public:
  /// Throws `UsageError` for a file that is unreadable, damaged or another game's.
  static std::shared_ptr<Replay> open(const std::string& file, const Program::Parts& program);
  /// Throws `RecordingError`.
  Replay(std::string bytes, std::string name);

  const RecordingHeader& header() const { return reader_.header(); }
  void join(App& app);
  /// Once the run is over: where and how it differed from the recording, or nothing.
  const std::string& divergence() const { return divergence_; }

  bool replays() const override { return true; }
  Answer ask(std::string_view key, const std::function<Answer()>& read, bool drawing) override;
  Duration tick(Duration dt) override;

  void feed() override;
  void after_tick() override;
  void stopping() override { by_runner_ = true; }
  void shutdown() override;

 private:
  struct Question {
    QuestionCounter counter;
    std::vector<std::pair<QuestionTime, Answer>> answers;
  };

  bool play(RecordEntry& entry);
  void reach_cut();
  void compare_states();
  void diverge(const std::string& how);

  std::string bytes_;
  std::string name_;
  std::string version_note_;
  RecordingReader reader_;
  std::map<std::string, Question, std::less<>> questions_;
  App* app_ = nullptr;
  Fingerprint fingerprint_;
  std::uint64_t ticks_ = 0;

  // What the recording says of the tick that is next.
  Duration step_{};
  std::optional<std::uint16_t> checksum_;
  std::vector<std::string> names_;
  std::vector<std::uint16_t> sums_;

  bool input_pending_ = false;  ///< Input has come since the last tick that ended.
  bool by_runner_ = false;
  /// The first tick that differed, while the replay goes on to find out which state did.
  std::optional<std::uint64_t> first_difference_;
  std::vector<std::string> suspects_;
  std::string divergence_;
};

}  // namespace entracte::detail
