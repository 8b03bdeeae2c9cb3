#include "core/observers.hpp"

#include <algorithm>

namespace entracte::detail {

Observer::Observer(std::initializer_list<Topic> topics, std::initializer_list<Hook> hooks)
    : topics_(0), hooks_(0) {
  for (const Topic topic : topics) topics_ |= 1U << static_cast<unsigned>(topic);
  for (const Hook hook : hooks) hooks_ |= 1U << static_cast<unsigned>(hook);
}

void Observers::add(Observer& observer) {
  all_.push_back(&observer);
  for (std::size_t hook = 0; hook < by_hook_.size(); ++hook) {
    if (observer.hooks_ >> hook & 1U) by_hook_[hook].push_back(&observer);
  }
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    if (observer.topics_ >> topic & 1U) by_topic_[topic].push_back(&observer);
  }
}

void Observers::add(Interceptor& interceptor) {
  add(static_cast<Observer&>(interceptor));
  const auto is_later = [&](auto* other) { return other && other->rank() > interceptor.rank(); };
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    if (!(interceptor.topics_ >> topic & 1U)) continue;
    std::vector<Interceptor*>& list = interceptors_[topic];
    list.insert(std::find_if(list.begin(), list.end(), is_later), &interceptor);
  }
}

void Observers::remove(const Observer& observer) {
  const auto leave_gap = [&](auto& list) {
    std::replace_if(list.begin(), list.end(), [&](auto* one) { return one == &observer; }, nullptr);
    while (!list.empty() && !list.back()) list.pop_back();
  };
  leave_gap(all_);
  std::for_each(by_hook_.begin(), by_hook_.end(), leave_gap);
  std::for_each(by_topic_.begin(), by_topic_.end(), leave_gap);
  std::for_each(interceptors_.begin(), interceptors_.end(), leave_gap);
}

}  // namespace entracte::detail
