#pragma once

#include <functional>
#include <memory>
#include <utility>

namespace entracte {
namespace detail {
class App;
struct Launch;
struct ProgramAccess;
}  // namespace detail

/// A game that has not started: its options and its first state. `sdl::program` makes one;
/// `sdl::run` and the test `Driver` start it, any number of times.
class Program {
 public:
  /// What only the runner can make.
  struct Parts;
  explicit Program(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

 private:
  friend struct detail::ProgramAccess;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace entracte
