#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include <entracte/app/system.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/flow/transition.hpp>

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
  /// Why a save cannot be restored, in a form that can be translated.
  enum class Cause { other, missing, unreadable, damaged, newer, other_game };

  std::string error{};  ///< Names the save and the cause, in English.
  Cause cause = Cause::other;
  explicit operator bool() const { return error.empty(); }
};

/// What a list of saves can show without restoring one.
struct SaveInfo {
  ENTRACTE_AWAIT_SAFE std::string label{};
  DateTime time{};
  /// What `SaveHooks::describe` has added.
  ENTRACTE_AWAIT_SAFE std::map<std::string, std::string> notes{};
};

/// How something besides the states, such as the shell, takes part in every save and restore.
/// Any may be left empty.
struct SaveHooks {
  /// Before a save is captured. It may add notes.
  ENTRACTE_AWAIT_SAFE std::function<void(SaveInfo&)> describe{};
  /// Is given a save before its states are constructed, and null afterwards, however that went.
  ENTRACTE_AWAIT_SAFE std::function<void(const SaveInfo*)> constructing{};
  /// Constructs the state that is saved under that name. Null leaves it to `Saves::add`.
  ENTRACTE_AWAIT_SAFE
  std::function<std::unique_ptr<State>(std::string_view saved_as, const SaveInfo&)> construct{};
  /// The old states have left, and those of the save with that name are about to enter. A
  /// snapshot, as `Rewind` keeps them, has no name.
  ENTRACTE_AWAIT_SAFE std::function<void(std::string_view name, const SaveInfo&)> restoring{};
  /// One of them failed or threw on entering, so the stack has quit with the code 1. Push a state
  /// here for the game to go on. The error names the save and the cause.
  ENTRACTE_AWAIT_SAFE std::function<void(const std::string& error)> restore_failed{};
};

/// Whether the last `save` or `remove` of a name has reached the disk.
enum class SaveStatus {
  missing,  ///< There is no such save, and nothing waits.
  on_disk,
  writing,
  failed,  ///< A write is tried again with the next one, and on quitting.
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

  /// Whether a state that is saved under that name has been added.
  bool knows(std::string_view saved_as) const;
  void add_hooks(SaveHooks hooks);

  /// False at a moment that an autosave should let pass: while a state loads, a saved state is
  /// about to be added or removed, a child stack waits to be refilled or a restore is under way,
  /// and from an exception until the lowest state has been replaced.
  bool can_save() const;

  /// Captures each `Saveable` state with its place, layer, opener, clock and child stacks, and the
  /// game's `Random`. Other states are left out; if that is all of them, it is an error. The file
  /// is written in the background. While restored states are entering, it waits for the last one,
  /// and while a child stack waits to be refilled, for that. It is an error if the owner of that
  /// child stack is paused, or if it would replace a save after an exception.
  /// `picture` is the bytes of a small image file, for a list of saves.
  SaveResult save(std::string_view name, std::string_view label = {},
                  std::string_view picture = {});

  /// Reads the whole save, constructs its states and runs their loads. If anything is wrong, it
  /// says what, and neither the game nor the file changes. Otherwise it asks for them to replace
  /// the whole stack, as `change_all` would. Once they have entered, `then` is called with the top
  /// one. They come in together by `transition`, or else by the stack's default.
  SaveResult restore(std::string_view name, std::function<void(State&)> then = {},
                     std::optional<Transition> transition = {});

  /// It leaves `writing` only at the start of a tick, the same one in a replay. A failure is also
  /// broadcast, as a `FileProblem`.
  SaveStatus status(std::string_view name) const;

  /// Whether there is such a file, good or not.
  bool exists(std::string_view name) const;
  /// Empty if there is no such save, or it is damaged, newer or another game's.
  std::optional<SaveInfo> info(std::string_view name) const;
  /// Why `restore` would refuse it, as far as that shows without constructing a state.
  SaveResult check(std::string_view name) const;
  /// What `save` was given, or an empty string. It reads the file each time.
  std::string picture(std::string_view name) const;
  /// In the order of their bytes.
  std::vector<std::string> names() const;
  void remove(std::string_view name);

 private:
  friend struct detail::SaveAccess;
  void add_type(detail::SavedType type);

  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace entracte
