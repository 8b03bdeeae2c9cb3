#include "input/release.hpp"

#include <cmath>
#include <tuple>

#include "input/analog.hpp"

namespace entracte::detail {
namespace {

auto identity(const KeyUp& up) { return up.key; }
auto identity(const MouseUp& up) { return std::tuple(up.button, up.from_touch); }
auto identity(const TouchUp& up) { return up.finger; }
auto identity(const PadUp& up) { return std::tuple(up.button, up.pad); }
auto identity(const PadAxisMove& move) { return std::tuple(move.axis, move.pad); }

std::optional<int> pad_of(const Release& release) {
  if (const auto* up = std::get_if<PadUp>(&release)) return up->pad;
  if (const auto* move = std::get_if<PadAxisMove>(&release)) return move->pad;
  return std::nullopt;
}

}  // namespace

std::optional<Edge> edge_of(const Event& event, float dead_zone) {
  using Kind = Edge::Kind;
  if (const auto* key = event.get<KeyDown>()) {
    return Edge{key->repeat ? Kind::still_down : Kind::down,
                KeyUp{key->key, key->symbol, key->mods, true}};
  }
  if (const auto* mouse = event.get<MouseDown>()) {
    return Edge{Kind::down, MouseUp{mouse->position, mouse->button, mouse->from_touch, true}};
  }
  if (const auto* touch = event.get<TouchDown>()) {
    return Edge{Kind::down, TouchUp{touch->position, touch->finger, true}};
  }
  if (const auto* pad = event.get<PadDown>())
    return Edge{Kind::down, PadUp{pad->button, pad->pad, true}};
  if (const auto* move = event.get<PadAxisMove>()) {
    return Edge{std::abs(move->value) > dead_zone ? Kind::still_down : Kind::up,
                PadAxisMove{move->axis, 0, move->pad}};
  }
  if (const auto* key = event.get<KeyUp>()) return Edge{Kind::up, *key};
  if (const auto* mouse = event.get<MouseUp>()) return Edge{Kind::up, *mouse};
  if (const auto* touch = event.get<TouchUp>()) return Edge{Kind::up, *touch};
  if (const auto* pad = event.get<PadUp>()) return Edge{Kind::up, *pad};
  return std::nullopt;
}

std::optional<Release> release_of(Control control, Vec2 pointer) {
  const Binding binding = control.binding;
  if (const auto key = binding.as<Key>()) return KeyUp{.key = *key, .cancelled = true};
  if (const auto button = binding.as<MouseButton>()) return MouseUp{pointer, *button, false, true};
  if (const auto button = binding.as<PadButton>()) return PadUp{*button, control.pad, true};
  if (const auto analog = binding.as<Analog>()) {
    return PadAxisMove{axis_halves[static_cast<std::size_t>(*analog)].axis, 0, control.pad};
  }
  return std::nullopt;
}

bool same_control(const Release& a, const Release& b) {
  const auto same = [&]<class Up>(const Up& up) {
    return identity(up) == identity(std::get<Up>(b));
  };
  return a.index() == b.index() && std::visit(same, a);
}

bool same_control(const Event& a, const Event& b) {
  if (!same_type(type_of(a), type_of(b))) return false;
  const std::optional<Edge> first = edge_of(a, 0);
  const std::optional<Edge> second = edge_of(b, 0);
  return !first || !second || same_control(first->release, second->release);
}

bool is_cancelled_by(const Release& release, const Event& news) {
  if (const auto* focus = news.get<FocusChanged>()) return !focus->focused;
  if (const auto* gone = news.get<PadDisconnected>()) return pad_of(release) == gone->pad;
  if (const auto* back = news.get<PadConnected>()) return pad_of(release) == back->pad;
  return news.is<Suspending>();
}

}  // namespace entracte::detail
