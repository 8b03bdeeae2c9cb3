// States picked by name at run time. Most are made afresh; a costly one is kept between visits.

#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <entracte/entracte.hpp>

using namespace entracte;

namespace {

struct Room : State {
  explicit Room(std::string words) : description(std::move(words)) {}
  void on_enter() override { std::cout << description << '\n'; }

  std::string description;
};

struct Library : State {
  Library() : is_prime(1'000'000, true) {
    std::cout << "(The library is being built. This happens once.)\n";
    for (std::size_t n = 2; n * n < is_prime.size(); ++n) {
      for (std::size_t m = n * n; is_prime[n] && m < is_prime.size(); m += n) is_prime[m] = false;
    }
  }

  void on_enter() override {
    std::cout << "Visit " << ++visits << " to the library, which shelves "
              << std::count(is_prime.begin() + 2, is_prime.end(), true) << " primes.\n";
  }

  std::vector<bool> is_prime;
  int visits = 0;
};

std::unique_ptr<State> make_room(const char* description) {
  return std::make_unique<Room>(description);
}

}  // namespace

int main() {
  // Declared before the stack, which only borrows it.
  std::unique_ptr<Library> library;
  Stack stack;

  const std::map<std::string, std::function<void()>> table = {
      {"hall", [&] { stack.change(make_room("A draughty hall.")); }},
      {"garden", [&] { stack.change(make_room("Roses, mostly.")); }},
      {"library",
       [&] {
         if (!library) library = std::make_unique<Library>();
         if (stack.top() != library.get()) stack.change(*library);
       }},
      {"quit", [&] { stack.quit(); }},
  };

  for (std::string name = "hall"; std::cin; std::cin >> name) {
    if (const auto entry = table.find(name); entry != table.end()) {
      entry->second();
    } else {
      std::cout << "There is no \"" << name << "\".\n";
    }
    stack.settle();
    if (!stack.running()) break;
    std::cout << "Where to? (hall, garden, library, quit) ";
  }
}
