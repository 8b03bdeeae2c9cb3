#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <entracte/core/basics.hpp>
#include <entracte/input/deliver.hpp>

namespace entracte::detail {

struct Message;

using Answer = std::optional<std::string>;

/// Stands in the gate and sees all that passes it: a recorder, or a replay.
class Journal {
 public:
  virtual ~Journal() = default;

  /// True if it supplies the world itself, so that the real one is shut out.
  virtual bool replays() const = 0;
  /// `drawing` marks a question whose moment depends on the frame rate.
  virtual Answer ask(std::string_view key, const std::function<Answer()>& read, bool drawing) = 0;
  virtual void event(const InputEvent& /*event*/) {}
  /// An event of a type that the game registered.
  virtual void message(const Message& /*message*/) {}
  /// A tick begins. Returns how long it is to be.
  virtual Duration tick(Duration dt) = 0;
  /// The game did something that a replay cannot do again.
  virtual void unrepeatable(const std::string& /*what*/) {}
};

/// The one way by which the world reaches a game. Use it on the main thread only.
class Gate {
 public:
  explicit Gate(Journal* journal) : journal_(journal) {}

  /// Takes a value from the world by calling `read`; empty means that there is none. A recording
  /// keeps the answer if it differs from the last for that key, and a replay gives the answers back
  /// without calling `read`. Keys start with the layer's own word: "file:settings.toml".
  Answer ask(std::string_view key, const std::function<Answer()>& read) const {
    return journal_ ? journal_->ask(key, read, drawing_) : read();
  }

  bool replaying() const { return journal_ && journal_->replays(); }
  /// False in a replay, which leaves the player's files alone.
  bool may_write() const { return !replaying(); }

  /// Null if the run is neither recorded nor replayed.
  Journal* journal() const { return journal_; }
  void set_drawing(bool drawing) { drawing_ = drawing; }

 private:
  Journal* journal_;
  bool drawing_ = false;
};

}  // namespace entracte::detail
