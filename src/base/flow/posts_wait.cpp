#include <entracte/flow/posts_wait.hpp>

#include <entracte/core/extension.hpp>

namespace entracte {
namespace detail {
namespace {

class PostHolds final : public Interceptor {
 public:
  explicit PostHolds(Stack& /*stack*/) : Interceptor({Topic::requests, Topic::routing}, {}) {}

  void add(const std::shared_ptr<void>& hold) {
    forget_released();
    holds_.push_back(hold);
  }

  bool holds_posts() override {
    forget_released();
    return !holds_.empty();
  }

  // A request that is applied lets go of its options. A dropped push keeps them until it answers.
  void on_dropped(const Ticket& request, std::string_view /*why*/) override {
    if (auto* option = request.option<PostsWait>()) release_posts(*option);
  }

 private:
  void forget_released() {
    std::erase_if(holds_, [](const std::weak_ptr<void>& hold) { return hold.expired(); });
  }

  std::vector<std::weak_ptr<void>> holds_;
};

}  // namespace

bool posts_wait(Stack& stack) {
  auto* holds = find_extension<PostHolds>(stack);
  return holds && holds->holds_posts();
}

}  // namespace detail

void prepare_option(Stack& stack, PostsWait& option) {
  option.hold_ = std::make_shared<char>();
  for (Stack* one = &stack; one;) {
    detail::extension<detail::PostHolds>(*one).add(option.hold_);
    const State* owner = detail::owner_of(*one);
    one = owner ? &owner->stack() : nullptr;
  }
}

}  // namespace entracte
