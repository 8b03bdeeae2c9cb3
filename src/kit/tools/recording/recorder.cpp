#include "tools/recording/recorder.hpp"

#include <cerrno>
#include <exception>
#include <system_error>

#include "app/characters.hpp"

namespace entracte::detail {

Recorder::Recorder(std::string file, const RecordingHeader& header, std::shared_ptr<Journal> source)
    : name_(std::move(file)),
      file_(create_named_file(name_, "the recording")),
      source_(std::move(source)),
      writer_(header) {
  flush();
}

void Recorder::join(App& app) {
  app_ = &app;
  app.stages().add(*this);
}

Answer Recorder::ask(std::string_view key, const std::function<Answer()>& read, bool drawing) {
  Answer answer = source_ ? source_->ask(key, read, drawing) : read();
  auto found = questions_.find(key);
  if (found == questions_.end()) found = questions_.emplace(key, Question{}).first;
  Question& question = found->second;
  const auto [tick, turn] = question.counter.ask(ticks_, drawing);
  if (file_ && !(question.last && *question.last == answer)) {
    writer_.write(record::Answered{std::string(key), tick, turn, answer});
    question.last.emplace(answer);
    flush();
  }
  return answer;
}

void Recorder::event(const InputEvent& event) {
  writer_.write(event);
  // The event that crashes the game must be in the file first. Motion is too frequent for that.
  const bool motion = std::holds_alternative<MouseMove>(event) ||
                      std::holds_alternative<TouchMove>(event) ||
                      std::holds_alternative<PadAxisMove>(event);
  if (!motion) flush();
}

void Recorder::message(const Message& message) {
  writer_.write(message);
  flush();
}

Duration Recorder::tick(Duration dt) {
  if (source_) dt = source_->tick(dt);
  if (std::exchange(step_, dt) != dt) writer_.write(record::Step{dt});
  ++ticks_;
  in_tick_ = true;
  return dt;
}

void Recorder::after_tick() {
  using namespace std::chrono_literals;
  in_tick_ = false;
  unsealed_ += step_;
  const bool renamed = fingerprint_.take(*app_);
  const bool checkpoint = unsealed_ >= 750ms;
  if (renamed) writer_.write(record::Names{fingerprint_.names()});
  if (renamed || checkpoint) writer_.write(record::Sums{fingerprint_.sums()});
  writer_.write(record::Ticked{fingerprint_.total()});
  if (checkpoint) {
    unsealed_ = {};
    writer_.seal();
  }
  if (renamed || checkpoint) flush();
}

void Recorder::unrepeatable(const std::string& what) {
  if (warned_.size() >= 100 || !warned_.insert(what).second) return;
  print_message("the recording may not replay: at tick " + std::to_string(ticks_) + ", " + what +
                ".");
}

void Recorder::shutdown() {
  // A run that an exception ended gets no end, so that its replay goes on into the exception.
  if (in_tick_) {
    writer_.write(record::Interrupted{});
  } else if (std::uncaught_exceptions() == 0) {
    writer_.write(record::End{by_runner_, app_->exit_code()});
  }
  flush();
  file_.reset();
}

void Recorder::flush() {
  const std::string bytes = writer_.take();
  if (!file_) return;
  size_ += bytes.size();
  if (size_ > max_recording_size) return give_up("it has reached the limit of 256 MB");
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
      std::fflush(file_.get()) != 0) {
    give_up(std::generic_category().message(errno));
  }
}

void Recorder::give_up(const std::string& why) {
  error_ = "the recording " + name_ + " stops at tick " + std::to_string(ticks_) + ": " + why;
  print_message(error_);
  file_.reset();
}

}  // namespace entracte::detail
