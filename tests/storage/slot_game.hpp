#pragma once

#include <tuple>

#include <entracte/kit.hpp>

namespace entracte::storage_test {

/// A game whose checksums hold all that it has learnt of its saves. `samples/slots-*.rec` are
/// recordings of it, so its fields and keys must stay.
struct Vault : State, Saveable {
  static constexpr SavedAs saved_as{"Vault"};
  void fields(Archive& archive) override {
    archive("gold", gold)("seen", seen)("time", time)("mark", mark)("tiles", tiles);
  }

  void on_event(Event& event) override {
    const auto* press = event.get<KeyDown>();
    if (!press) return;
    Saves& saves = use<Saves>();
    if (press->key == Key::g) ++gold;
    if (press->key == Key::s) std::ignore = saves.save("slot", std::to_string(gold));
    if (press->key == Key::r && !saves.restore("slot")) gold += 100;
    if (press->key == Key::x) saves.remove("slot");
  }

  void on_update(const Tick& tick) override {
    time += tick.dt;
    const Saves& saves = use<Saves>();
    seen = saves.exists("slot") ? "yes" : "no";
    for (const std::string& name : saves.names()) {
      seen += ' ' + name + '=' + saves.info(name).value_or(SaveInfo{"?"}).label;
    }
  }

  int gold = 0;
  std::string seen;
  Duration time{};
  char mark = '\xE9';
  std::vector<std::uint8_t> tiles{1, 200};
};

inline Program vault(ProgramOptions options = {.title = "Vault"}) {
  options.setup = [](Stack& stack) { stack.use<Saves>().add<Vault>(); };
  return program<Vault>(options);
}

}  // namespace entracte::storage_test
