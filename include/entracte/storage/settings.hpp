#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <entracte/storage/setting.hpp>

namespace entracte {
namespace detail {
class DataFolder;
}

/// The player's settings, kept in `settings.toml`: `use<Settings>()`.
///
/// The file is read once, at the start. A change takes effect at once and is written in the
/// background; the rest of the file, comments included, stays as the player left it.
class Settings {
 public:
  /// Keeps a `watch` going for as long as it lives. It may outlive the settings.
  class [[nodiscard]] Watch {
   public:
    Watch() = default;

   private:
    friend class Settings;
    std::shared_ptr<std::function<void()>> callback_;
  };

  /// The runner makes it.
  explicit Settings(detail::DataFolder& folder);
  ~Settings();
  Settings(const Settings&) = delete;
  Settings& operator=(const Settings&) = delete;

  /// The player's value, or else the default. A bad value in the file gives the default, and one
  /// warning with file, line and key. It is cheap enough to call every frame.
  template <class T>
  T get(const Setting<T>& setting) const {
    return setting.unpack(value_of(setting.spec_));
  }

  /// A number outside the setting's range becomes the nearest inside it. NaN, or a word that is
  /// not one of its choices, is refused with a warning.
  template <class T>
  void set(const Setting<T>& setting, const typename Setting<T>::Value& value) {
    store(setting.spec_, setting.pack(value));
  }

  /// Takes the player's value out of the file, so that the default applies again.
  template <class T>
  void reset(const Setting<T>& setting) {
    erase(setting.spec_);
  }

  /// Whether the player has a good value for it, even one that equals the default.
  template <class T>
  bool has(const Setting<T>& setting) const {
    return is_chosen(setting.spec_);
  }

  /// For a value that only the game can tell is bad: warns with file, line, key and `why`, and
  /// gives the default from now on. The file stays as it is.
  template <class T>
  void reject(const Setting<T>& setting, std::string_view why) {
    refuse(setting.spec_, why);
  }

  /// Calls `apply` with the value now, and again after each change.
  template <class T>
  Watch watch(const Setting<T>& setting, std::function<void(typename Setting<T>::Value)> apply) {
    return add_watch(setting.spec_,
                     [this, setting, apply = std::move(apply)] { apply(get(setting)); });
  }

 private:
  const detail::SettingValue& value_of(const detail::SettingSpec& spec) const;
  bool is_chosen(const detail::SettingSpec& spec) const;
  void store(const detail::SettingSpec& spec, const detail::SettingValue& value);
  void erase(const detail::SettingSpec& spec);
  void refuse(const detail::SettingSpec& spec, std::string_view why);
  Watch add_watch(const detail::SettingSpec& spec, std::function<void()> callback);

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace entracte
