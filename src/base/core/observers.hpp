#pragma once

#include <array>
#include <forward_list>

#include <entracte/core/extension.hpp>

namespace entracte::detail {

/// A stack's observers and interceptors, listed by what they asked for. Any call may add or remove
/// one, so a removal leaves a gap, which a later one may fill.
class Observers {
 public:
  void add(Observer& observer);
  void add(Interceptor& interceptor);
  void remove(const Observer& observer);

  bool any(Topic topic) const { return !by_topic_[index(topic)].empty(); }

  template <class Call, class... Args>
  void tell(Topic topic, Call call, Args&&... args) const {
    tell(by_topic_[index(topic)], call, args...);
  }
  template <class Call>
  void tell(Hook hook, Call call, State& state) const {
    tell(by_hook_[index(hook)], call, state, hook);
  }
  template <class Call, class Arg>
  void tell_all(Call call, Arg& arg) const {
    tell(all_, call, arg);
  }

  /// Asks the interceptors in order of rank, until `ask` returns true. False if it never did.
  template <class Ask>
  bool any_intercepts(Topic topic, Ask ask) const {
    for (Interceptor* one : interceptors_[index(topic)]) {
      if (one && ask(*one)) return true;
    }
    return false;
  }

 private:
  using List = std::forward_list<Observer*>;
  static constexpr std::size_t index(auto value) { return static_cast<std::size_t>(value); }
  static constexpr std::size_t topic_count = static_cast<std::size_t>(Topic::drawing) + 1;

  template <class Call, class... Args>
  static void tell(const List& list, Call call, Args&... args) {
    for (Observer* one : list) {
      if (one) (one->*call)(args...);
    }
  }

  List all_;
  std::array<List, static_cast<std::size_t>(Hook::draw) + 1> by_hook_;
  std::array<List, topic_count> by_topic_;
  std::array<std::forward_list<Interceptor*>, topic_count> interceptors_;
};

}  // namespace entracte::detail
