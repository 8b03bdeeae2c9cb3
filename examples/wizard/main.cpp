// Not a game: a terminal wizard. Each page is a state, so Back is a pop and Cancel a question.

#include <iostream>
#include <string>

#include <entracte/entracte.hpp>

using namespace entracte;

namespace {

/// The only event: a line that the user typed.
struct Line {
  std::string text;
};

/// A service that all the pages fill in.
struct Order {
  std::string name;
  int tickets = 0;
};

struct ConfirmCancel : Returns<bool> {
  void on_draw(const Frame&) override { std::cout << "Throw the order away? (yes, no) "; }
  void on_event(Event& event) override {
    if (const auto* line = event.get<Line>()) pop(line->text == "yes");
  }
};

struct Page : State {
  virtual void answer(const std::string& text) = 0;

  void on_event(Event& event) override {
    const auto* line = event.get<Line>();
    if (!line) return;
    if (line->text == "back") {
      if (stack().size() > 1) pop();
    } else if (line->text == "cancel") {
      push<ConfirmCancel>().then([this](bool yes) {
        if (yes) quit(1);
      });
    } else {
      answer(line->text);
    }
  }
};

struct Summary : Page {
  void on_draw(const Frame&) override {
    std::cout << "[3/3] " << use<Order>().tickets << " for " << use<Order>().name
              << ". Book? (yes) ";
  }
  void answer(const std::string& text) override {
    if (text == "yes") quit();
  }
};

struct Tickets : Page {
  void on_draw(const Frame&) override { std::cout << "[2/3] How many tickets, 1 to 9? "; }
  void answer(const std::string& text) override {
    if (text.size() != 1 || text < "1" || text > "9") return;
    use<Order>().tickets = text[0] - '0';
    push<Summary>();
  }
};

struct Name : Page {
  void on_draw(const Frame&) override { std::cout << "[1/3] Your name? "; }
  void answer(const std::string& text) override {
    if (text.empty()) return;
    use<Order>().name = text;
    push<Tickets>();
  }
};

}  // namespace

int main() {
  std::cout << "Theatre tickets. Type \"back\" or \"cancel\" at any time.\n";
  Order order;
  Stack stack;
  stack.provide(order);
  stack.push<Name>();

  while (stack.running()) {
    stack.draw();
    if (Line line; std::getline(std::cin, line.text)) {
      stack.handle(line);
    } else {
      stack.quit(1);
      stack.settle();
    }
  }

  if (stack.exit_code() == 0)
    std::cout << "Booked " << order.tickets << " for " << order.name << ".\n";
  if (stack.exit_code() != 0) std::cout << "Cancelled.\n";
  return stack.exit_code();
}
