#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "storage/saves/save_format.hpp"

namespace entracte::detail {

/// Where a walk over a tree stands, and its first failure. It keeps a `Place` for each level.
template <class Interface, class Place>
class TreeWalk : public Interface {
 public:
  const std::string& error() const final { return error_; }

  void refuse(std::string message) final {
    if (ok()) error_ = std::move(message);
  }

  void fail(std::string_view why) final {
    if (!ok()) return;
    std::string path;
    for (const Step& step : steps_) {
      if (step.starts_path) path.clear();
      if (step.name.empty()) {
        if (&step != &steps_.front()) path += "[" + std::to_string(step.index) + "]";
      } else {
        (path += path.empty() ? "" : ".") += step.name;
      }
    }
    error_ = (path.empty() ? "the save" : path) + ": " + std::string(why);
  }

  void call_it(std::string_view name) final {
    steps_.back().name = name;
    steps_.back().starts_path = true;
  }

  void leave() override { steps_.pop_back(); }

 protected:
  bool ok() const { return error_.empty(); }
  void start_at(Place root) { steps_.push_back({root}); }
  Place& place() { return steps_.back().place; }

  bool enter(Place inner, std::string_view name, std::size_t index) {
    if (steps_.size() >= max_save_depth) {
      refuse(save_too_deep());
      return false;
    }
    steps_.push_back({inner, name, index});
    return true;
  }

 private:
  struct Step {
    Place place;
    std::string_view name{};
    std::size_t index = 0;
    bool starts_path = false;
  };

  std::vector<Step> steps_;
  std::string error_;
};

}  // namespace entracte::detail
