#pragma once

#include <type_traits>

#include <entracte/core/type_id.hpp>

namespace entracte {
class Event;

namespace detail {
class Machine;
inline TypeId type_of(const Event& event);

/// Learns which types an event is asked for.
class EventQuestions {
 public:
  virtual ~EventQuestions() = default;
  virtual void asked(TypeId type) = 0;
};
}  // namespace detail

/// A view of any value, built-in or the game's own. It is valid until the hook returns.
class Event {
 public:
  /// A view of `value`, which must outlive it.
  template <class E>
    requires(!std::is_same_v<E, Event>)
  explicit Event(const E& value) : type_(detail::type_id<E>), value_(&value) {}

  /// The value, or null if it has another type.
  template <class E>
  const E* get() const {
    return is<E>() ? static_cast<const E*>(value_) : nullptr;
  }

  template <class E>
  bool is() const {
    if (questions_) questions_->asked(detail::type_id<std::remove_cv_t<E>>);
    return detail::same_type(type_, detail::type_id<std::remove_cv_t<E>>);
  }

  /// Keeps the event from the states beneath. A broadcast reaches them all the same.
  void consume() { consumed_ = true; }
  bool consumed() const { return consumed_; }

  /// The name of the value's type, without namespaces.
  std::string_view name() const { return type_->short_name; }

 private:
  friend class detail::Machine;
  friend detail::TypeId detail::type_of(const Event& event);
  friend void report_questions(Event& event, detail::EventQuestions* to) { event.questions_ = to; }
  Event(detail::TypeId type, const void* value) : type_(type), value_(value) {}

  detail::TypeId type_;
  const void* value_;
  detail::EventQuestions* questions_ = nullptr;
  bool consumed_ = false;
};

inline detail::TypeId detail::type_of(const Event& event) { return event.type_; }

}  // namespace entracte
