#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <entracte/core/event.hpp>
#include <entracte/input/deliver.hpp>
#include <entracte/input/utf8.hpp>

namespace entracte::test {

/// An event in a few words, such as "KeyDown w z shift".
inline std::string describe(const InputEvent& any) {
  std::ostringstream out;
  std::visit(
      [&](const auto& e) {
        out << Event(e).name();
        if constexpr (requires { e.key; }) {
          out << ' ' << to_string(e.key);
          if (e.symbol) out << ' ' << detail::encode_symbol(e.symbol);
          out << (e.mods.shift ? " shift" : "") << (e.mods.ctrl ? " ctrl" : "")
              << (e.mods.alt ? " alt" : "") << (e.mods.super ? " super" : "");
        }
        if constexpr (requires { e.repeat; }) out << (e.repeat ? " repeat" : "");
        if constexpr (requires { e.text; }) out << ' ' << e.text;
        if constexpr (requires { e.button; }) out << ' ' << to_string(e.button);
        if constexpr (requires { e.axis; }) out << ' ' << to_string(e.axis) << ' ' << e.value;
        if constexpr (requires { e.pad; }) out << " #" << e.pad;
        if constexpr (requires { e.position; }) out << ' ' << e.position.x << ',' << e.position.y;
        if constexpr (requires { e.delta; }) out << " by " << e.delta.x << ',' << e.delta.y;
        if constexpr (requires { e.scroll; }) out << " by " << e.scroll.x + 0 << ',' << e.scroll.y;
        if constexpr (requires { e.width; }) out << ' ' << e.width << 'x' << e.height;
        if constexpr (requires { e.focused; }) out << ' ' << e.focused;
      },
      any);
  return out.str();
}

inline std::string describe(const std::vector<InputEvent>& events) {
  std::string text;
  for (const InputEvent& event : events) text += (text.empty() ? "" : "; ") + describe(event);
  return text;
}

}  // namespace entracte::test
