#pragma once

#include <functional>
#include <string>
#include <vector>

#include <entracte/tools/check.hpp>

#include "app/app.hpp"

namespace entracte::detail {

struct FailedCheck {
  std::string rule;
  std::string state;  ///< The check's owner, or else the top state.
  std::uint64_t tick;

  std::string message() const;
};

/// Tests what the game gives to `add_check`. Add it with `App::add_stage`, before the app starts.
class Checks final : public Stage, public CheckList {
 public:
  /// `failed` is called once for each check that fails.
  Checks(App& app, std::function<void(const FailedCheck&)> failed);

  void add(State& owner, std::string_view rule, std::function<bool()> holds) override;
  void add(Stack& stack, std::string_view rule, std::function<bool()> holds) override;
  void after_tick() override;

 private:
  struct Check {
    std::string rule;
    std::function<bool()> holds;  ///< Null once it has failed.
  };
  class OfState;

  void test(std::vector<Check>& checks, const State& state);

  App& app_;
  std::function<void(const FailedCheck&)> failed_;
  std::vector<Check> of_run_;
  bool states_have_some_ = false;
};

}  // namespace entracte::detail
