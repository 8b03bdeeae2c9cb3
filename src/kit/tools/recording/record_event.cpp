#include <entracte/tools/record_event.hpp>

#include "app/app.hpp"
#include "app/mailbox.hpp"

namespace entracte::detail {

void add_message_type(Stack& stack, std::string name,
                      std::function<bool(const Event&, std::string&)> pack,
                      std::function<bool(Stack&, std::string_view)> broadcast) {
  // Without the runner there is nothing to record, and posts go their usual way.
  if (App* app = stack.try_use<App>()) {
    app->events().mailbox().add({std::move(name), std::move(pack), std::move(broadcast)});
  }
}

}  // namespace entracte::detail
