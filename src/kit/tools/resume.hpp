#pragma once

#include <optional>
#include <string>

#include "app/app.hpp"

namespace entracte::detail {

/// `--resume FILE`: starts the game at the place in that file, and writes its place there when the
/// system ends it. So a new build goes on where the old one was.
class Resume final : public Stage {
 public:
  /// `file` is empty in a replay, whose recording holds the place, if there was one.
  Resume(App& app, std::string file);

  /// Why the place could not be restored or kept, or nothing.
  const std::string& error() const { return error_; }

 private:
  void start() override;
  void begin_frame() override;
  bool intercept(const Event& event) override;
  void on_event(const Event& event) override;
  void feed() override;

  Answer read_place();
  void write_place();
  bool is_between_places() const;
  void refuse(const std::string& cause);

  App& app_;
  std::string file_;
  std::string error_;
  bool just_restored_ = false;
  std::optional<Duration> ending_for_;  ///< How long the end has been put off.
};

}  // namespace entracte::detail
