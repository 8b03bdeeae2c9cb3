#pragma once

#include <entracte/core/stack.hpp>

namespace entracte {

/// A request option: `change<Arena>().with(PostsWait())`. Until the request has been applied or
/// dropped, the events that are posted to its stack, or to one around it, stay in their queue. So
/// they reach the new state before its first update, whether or not it had to load.
class PostsWait {
 private:
  friend void prepare_option(Stack& stack, PostsWait& option);
  friend void release_posts(PostsWait& option) { option.hold_.reset(); }
  std::shared_ptr<void> hold_;
};

namespace detail {
/// Whether such a request holds up the stack's posts.
bool posts_wait(Stack& stack);
}  // namespace detail

}  // namespace entracte
