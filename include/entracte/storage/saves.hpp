#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include <entracte/app/system.hpp>
#include <entracte/core/await_safe.hpp>

namespace entracte {

class Archive;
class State;

namespace detail {
struct SaveAccess;
struct SaveContext;
}  // namespace detail

/// The name under which a state is saved, and the version of its fields. Raise the version when a
/// field changes its meaning, and test `Archive::version()` to read older saves.
struct SavedAs {
  std::string_view name;
  int version = 1;
};

/// The second base of a state that is saved. Tell `Saves::add` of it too.
///
///     struct Play : State, Saveable {
///       static constexpr SavedAs saved_as{"Play"};
///       void fields(Archive& archive) override { archive("score", score); }
///       int score = 0;
///     };
class Saveable {
 public:
  virtual ~Saveable() = default;

  /// Lists what is saved. A restored state gets its fields after its constructor and before its
  /// `on_enter`. Timers, tasks, tweens and callbacks cannot be saved: keep how far they were in a
  /// field, and start them from there in `on_enter`.
  virtual void fields(Archive& archive) = 0;

  /// True if this state came from a save, so that `on_enter` should not set up a new game.
  bool restored() const { return restored_; }

 private:
  friend struct detail::SaveAccess;
  bool restored_ = false;
};

/// Tests as true on success.
struct [[nodiscard]] SaveResult {
  std::string error{};  ///< Names the save and the cause.
  explicit operator bool() const { return error.empty(); }
};

/// What a list of saves can show without restoring one.
struct SaveInfo {
  ENTRACTE_AWAIT_SAFE std::string label{};
  DateTime time{};
};

/// Whether the last `save` or `remove` of a name has reached the disk.
enum class SaveStatus {
  missing,  ///< There is no such save, and nothing waits.
  on_disk,
  writing,
  failed,  ///< It is tried again with the next write, and on quitting.
};

namespace detail {
struct SavedType {
  std::string name;
  int version;
  const std::type_info* type;
  std::function<std::unique_ptr<State>()> make;
};
}  // namespace detail

/// Saves and restores the game's whole stack: `use<Saves>()`. A save's name is any text of 1 to 64
/// bytes. Every call may be made from a hook.
class Saves {
 public:
  /// The runner makes it.
  explicit Saves(const detail::SaveContext& context);
  ~Saves();
  Saves(const Saves&) = delete;
  Saves& operator=(const Saves&) = delete;

  /// Makes `S` known. A restore constructs it from copies of `args`. Adding it again replaces them.
  template <std::derived_from<Saveable> S, class... Args>
  void add(Args... args) {
    static_assert(std::constructible_from<S, const Args&...>,
                  "entracte: give Saves::add<S>(...) the arguments of one of S's constructors.");
    add_type({std::string(S::saved_as.name), S::saved_as.version, &typeid(S),
              [args...]() -> std::unique_ptr<State> { return std::make_unique<S>(args...); }});
  }

  /// Captures each `Saveable` state with its place, layer, opener, clock and child stacks, and the
  /// game's `Random`. Other states are left out; if that is all of them, it is an error. The file
  /// is written in the background. While restored states are entering, it waits for the last one.
  SaveResult save(std::string_view name, std::string_view label = {});

  /// Reads the whole save and constructs its states. If anything is wrong, it says what, and
  /// neither the game nor the file changes. Otherwise it asks for them to replace the whole stack,
  /// as `change_all` would. Once they have entered, `then` is called with the top one.
  SaveResult restore(std::string_view name, std::function<void(State&)> then = {});

  /// It leaves `writing` only at the start of a tick, the same one in a replay. A failure is also
  /// broadcast, as a `FileProblem`.
  SaveStatus status(std::string_view name) const;

  /// Whether there is such a file, good or not.
  bool exists(std::string_view name) const;
  /// Empty if there is no such save, or it is damaged, newer or another game's.
  std::optional<SaveInfo> info(std::string_view name) const;
  /// In the order of their bytes.
  std::vector<std::string> names() const;
  void remove(std::string_view name);

 private:
  friend struct detail::SaveAccess;
  void add_type(detail::SavedType type);

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace entracte
