#include "tools/recording/replay.hpp"

#include <algorithm>

#include "app/characters.hpp"
#include "tools/named_files.hpp"
#include "tools/trace.hpp"

namespace entracte::detail {
namespace {

std::string joined_names(const std::vector<std::string>& names, const char* conjunction) {
  std::string text;
  for (const std::string& name : names) text.append(text.empty() ? "" : conjunction).append(name);
  return text;
}

}  // namespace

std::shared_ptr<Replay> Replay::open(const std::string& file, const Program::Parts& program) {
  std::shared_ptr<Replay> replay;
  try {
    replay =
        std::make_shared<Replay>(read_named_file(file, "the recording", max_recording_size), file);
  } catch (const RecordingError& error) {
    throw UsageError(file + ' ' + error.what());
  }
  const RecordingHeader& header = replay->header();
  if (!header.id.empty() && header.id != program.options.id) {
    throw UsageError(
        file + " is a recording of \"" + header.title + "\", whose id is \"" + header.id +
        "\", but this game" +
        (program.options.id.empty() ? " has none" : "'s is \"" + program.options.id + '"'));
  }
  if (header.id.empty() && header.title != program.options.title) {
    throw UsageError(file + " is a recording of \"" + header.title + "\", not of \"" +
                     program.options.title + '"');
  }
  if (header.version != program.options.version) {
    replay->version_note_ = " It was recorded with version \"" + header.version +
                            "\" of the game, and this is \"" + program.options.version + "\".";
  }
  return replay;
}

Replay::Replay(std::string bytes, std::string name)
    : bytes_(std::move(bytes)), name_(std::move(name)), reader_(bytes_) {
  // This pass finds any damage before the game starts.
  RecordingReader ahead(bytes_);
  while (auto entry = ahead.next()) {
    if (auto* answer = std::get_if<record::Answered>(&*entry)) {
      auto& answers = questions_[answer->key].answers;
      const QuestionTime time{answer->tick, answer->turn};
      if (!answers.empty() && time < answers.back().first) throw RecordingError("is out of order");
      answers.emplace_back(time, std::move(answer->value));
    }
  }
}

void Replay::join(App& app) {
  app_ = &app;
  app.stages().add(*this);
}

Answer Replay::ask(std::string_view key, const std::function<Answer()>& /*read*/, bool drawing) {
  const auto found = questions_.find(key);
  if (found == questions_.end()) return std::nullopt;
  auto& [counter, answers] = found->second;
  const auto later = std::ranges::upper_bound(answers, counter.ask(ticks_, drawing), {},
                                              &std::pair<QuestionTime, Answer>::first);
  // At another frame rate, a draw hook may ask before the recording's did.
  return (later == answers.begin() ? later : later - 1)->second;
}

Duration Replay::tick(Duration dt) {
  ++ticks_;
  return step_ > Duration::zero() ? step_ : dt;
}

void Replay::feed() {
  checksum_.reset();
  sums_.clear();
  while (app_->running()) {
    std::optional<RecordEntry> entry = reader_.next();
    if (!entry) return reach_cut();
    if (play(*entry)) return;
  }
}

// True when nothing more comes before the next tick.
bool Replay::play(RecordEntry& entry) {
  if (const auto* ticked = std::get_if<record::Ticked>(&entry)) {
    checksum_ = ticked->checksum;
    input_pending_ = false;
    return true;
  }
  if (const auto* event = std::get_if<InputEvent>(&entry)) {
    input_pending_ = true;
    app_->events().play(*event);
  } else if (const auto* message = std::get_if<Message>(&entry)) {
    input_pending_ = true;
    if (!app_->events().play(*message)) {
      diverge("it holds an event \"" + message->type +
              "\" that this game does not register so, or has no stack for");
    }
  } else if (const auto* step = std::get_if<record::Step>(&entry)) {
    step_ = step->dt;
  } else if (auto* names = std::get_if<record::Names>(&entry)) {
    names_ = std::move(names->names);
  } else if (auto* sums = std::get_if<record::Sums>(&entry)) {
    sums_ = std::move(sums->sums);
  } else if (std::holds_alternative<record::Interrupted>(entry)) {
    input_pending_ = true;
  } else if (const auto* end = std::get_if<record::End>(&entry)) {
    if (!end->by_runner) {
      diverge("the recorded game had ended, but this one goes on with " +
              describe_names(state_names(app_->stack())));
    }
    app_->stop();
  }
  return false;
}

void Replay::reach_cut() {
  // The tick that took the last input may be the one that crashed, so it runs, unchecked.
  if (std::exchange(input_pending_, false)) return;
  print_message(name_ + " ends at tick " + std::to_string(ticks_) +
                ", where its run was cut short.");
  app_->stop();
}

void Replay::after_tick() {
  if (!checksum_) return;
  fingerprint_.take(*app_);
  const std::vector<std::string>& names = fingerprint_.names();
  if (names != names_) {
    return diverge("the stack is " + describe_names(names) + ", but it was " +
                   describe_names(names_));
  }
  if (!first_difference_ && fingerprint_.total() != *checksum_) {
    first_difference_ = ticks_;
    for (const std::size_t place : fingerprint_.saved()) suspects_.push_back(names[place]);
    suspects_.emplace_back("the random generator, drawn on by " + describe_names(names));
  }
  if (first_difference_ && sums_.size() == fingerprint_.sums().size()) compare_states();
}

// Each tick has one checksum for the whole game. Only every so often does each state have its own.
void Replay::compare_states() {
  std::vector<std::string> differing;
  for (std::size_t place = 0; place < names_.size(); ++place) {
    if (fingerprint_.sums()[place] != sums_[place]) differing.push_back(names_[place]);
  }
  if (fingerprint_.sums().back() != sums_.back()) differing.push_back(suspects_.back());
  if (!differing.empty()) {
    suspects_ = {joined_names(differing, " and ")};
  }
  diverge({});
}

void Replay::diverge(const std::string& how) {
  app_->stop();
  if (!divergence_.empty()) return;
  const std::string what =
      first_difference_ ? "the difference is in " + joined_names(suspects_, " or ") : how;
  divergence_ = "the replay of " + name_ + " diverged at tick " +
                std::to_string(first_difference_.value_or(ticks_)) + ": " + what + '.' +
                version_note_;
}

void Replay::shutdown() {
  if (first_difference_) return diverge({});
  if (by_runner_) return;
  while (const auto entry = reader_.next()) {
    if (std::holds_alternative<record::Answered>(*entry)) continue;
    const auto* const end = std::get_if<record::End>(&*entry);
    if (!end || end->by_runner) {
      return diverge("the game has ended, but the recorded one went on with " +
                     describe_names(names_));
    }
    if (end->exit_code != app_->exit_code()) {
      diverge("the game ended with status " + std::to_string(app_->exit_code()) + ", not " +
              std::to_string(end->exit_code));
    }
  }
}

}  // namespace entracte::detail
