#pragma once

#include <optional>
#include <variant>

#include "input/devices.hpp"

namespace entracte::detail {

/// The event that ends a press, as it is sent if the press is cancelled. A stick or trigger that is
/// beyond its dead zone counts as pressed, and is released by a move to rest.
using Release = std::variant<KeyUp, MouseUp, TouchUp, PadUp, PadAxisMove>;

/// What an event does to one key, button, finger or axis.
struct Edge {
  enum class Kind : std::uint8_t {
    down,
    still_down,  ///< A key repeats, or a stick moves beyond its dead zone.
    up,
  };
  Kind kind;
  Release release;
};

std::optional<Edge> edge_of(const Event& event, float dead_zone);

/// Empty for a turn of the wheel.
std::optional<Release> release_of(Control control, Vec2 pointer);

bool same_control(const Release& a, const Release& b);
/// True for two events of one type, unless they name different keys, buttons, fingers or axes.
bool same_control(const Event& a, const Event& b);

/// True if that news ends the press: the focus is lost, or its gamepad has gone.
bool is_cancelled_by(const Release& release, const Event& news);

}  // namespace entracte::detail
