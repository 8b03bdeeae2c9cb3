#include "core/observers.hpp"

#include <algorithm>

namespace entracte::detail {
namespace {

// Before the first that is later, or else at the end.
template <class T, class Test>
void join(std::forward_list<T*>& list, T& added, Test is_later) {
  auto place = list.before_begin();
  for (auto one = list.begin(); one != list.end() && !(*one && is_later(**one)); ++one) {
    if (*one) place = one;
  }
  const auto next = std::next(place);
  if (next != list.end() && !*next) {
    *next = &added;
  } else {
    list.insert_after(place, &added);
  }
}

}  // namespace

Observer::Observer(std::initializer_list<Topic> topics, std::initializer_list<Hook> hooks)
    : topics_(0), hooks_(0) {
  for (const Topic topic : topics) topics_ |= 1U << static_cast<unsigned>(topic);
  for (const Hook hook : hooks) hooks_ |= 1U << static_cast<unsigned>(hook);
}

void Observers::add(Observer& observer) {
  const auto append = [&](List& list) { join(list, observer, [](auto&) { return false; }); };
  append(all_);
  for (std::size_t hook = 0; hook < by_hook_.size(); ++hook) {
    if (observer.hooks_ >> hook & 1U) append(by_hook_[hook]);
  }
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    if (observer.topics_ >> topic & 1U) append(by_topic_[topic]);
  }
}

void Observers::add(Interceptor& interceptor) {
  add(static_cast<Observer&>(interceptor));
  const auto is_later = [&](auto& other) { return other.rank() > interceptor.rank(); };
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    if (interceptor.topics_ >> topic & 1U) join(interceptors_[topic], interceptor, is_later);
  }
}

void Observers::remove(const Observer& observer) {
  const auto leave_gap = [&](auto& list) {
    std::replace_if(list.begin(), list.end(), [&](auto* one) { return one == &observer; }, nullptr);
  };
  leave_gap(all_);
  std::for_each(by_hook_.begin(), by_hook_.end(), leave_gap);
  std::for_each(by_topic_.begin(), by_topic_.end(), leave_gap);
  std::for_each(interceptors_.begin(), interceptors_.end(), leave_gap);
}

}  // namespace entracte::detail
