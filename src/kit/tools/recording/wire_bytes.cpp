#include "tools/recording/wire_bytes.hpp"

#include <bit>
#include <cmath>
#include <type_traits>
#include <utility>

namespace entracte::detail::wire {
namespace {

// Lists an event's members for both directions. Their order is part of the format, as is the order
// of `InputEvent`'s alternatives.
template <class E, class Each>
void members(E& event, Each each) {
  const auto visit = [&](auto&... member) { (each(member), ...); };
  if constexpr (requires { event.key; }) visit(event.key, event.symbol, event.mods);
  if constexpr (requires { event.repeat; }) visit(event.repeat);
  if constexpr (requires { event.text; }) visit(event.text);
  if constexpr (requires { event.cursor; }) visit(event.cursor, event.selected);
  if constexpr (requires { event.position; }) visit(event.position.x, event.position.y);
  if constexpr (requires { event.delta; }) visit(event.delta.x, event.delta.y);
  if constexpr (requires { event.scroll; }) visit(event.scroll.x, event.scroll.y);
  if constexpr (requires { event.button; }) visit(event.button);
  if constexpr (requires { event.clicks; }) visit(event.clicks);
  if constexpr (requires { event.from_touch; }) visit(event.from_touch);
  if constexpr (requires { event.finger; }) visit(event.finger);
  // Other presses are cancelled by the library, behind the gate, and so again in a replay.
  if constexpr (std::is_same_v<std::remove_const_t<E>, TouchUp>) visit(event.cancelled);
  if constexpr (requires { event.axis; }) visit(event.axis, event.value);
  if constexpr (requires { event.pad; }) visit(event.pad);
  if constexpr (requires { event.style; }) visit(event.name, event.style);
  if constexpr (requires { event.focused; }) visit(event.focused);
  if constexpr (requires { event.width; }) visit(event.width, event.height);
  if constexpr (requires { event.visible; }) visit(event.visible);
}

template <class T>
constexpr std::uint64_t value_count() {
  if (std::is_same_v<T, bool>) return 2;
  if (std::is_same_v<T, Key>) return key_count;
  if (std::is_same_v<T, MouseButton>) return mouse_button_count;
  if (std::is_same_v<T, PadButton>) return pad_button_count;
  if (std::is_same_v<T, PadAxis>) return pad_axis_count;
  if (std::is_same_v<T, PadStyle>) return 3;
  return std::uint64_t{1} << 32;
}

template <class T>
void put_member(std::string& out, const T& value) {
  if constexpr (std::is_same_v<T, std::string>) {
    put_text(out, value);
  } else if constexpr (std::is_same_v<T, float>) {
    put_fixed(out, std::bit_cast<std::uint32_t>(value), 4);
  } else if constexpr (std::is_same_v<T, Modifiers>) {
    put_number(out, (value.shift ? 1 : 0) + (value.ctrl ? 2 : 0) + (value.alt ? 4 : 0) +
                        (value.super ? 8 : 0));
  } else if constexpr (std::is_signed_v<T>) {
    put_signed(out, value);
  } else {
    put_number(out, static_cast<std::uint64_t>(value));
  }
}

template <class T>
void take_member(std::string_view& in, T& value) {
  if constexpr (std::is_same_v<T, std::string>) {
    value = take_text(in);
  } else if constexpr (std::is_same_v<T, float>) {
    value = std::bit_cast<float>(take_fixed(in, 4));
    if (!std::isfinite(value)) throw Invalid{};
  } else if constexpr (std::is_same_v<T, Modifiers>) {
    const std::uint64_t bits = take_number(in);
    value = {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
  } else if constexpr (std::is_same_v<T, int>) {
    value = take_int(in);
  } else if constexpr (std::is_signed_v<T>) {
    value = take_signed(in);
  } else {
    const std::uint64_t number = take_number(in);
    if (number >= value_count<T>()) throw Invalid{};
    value = static_cast<T>(number);
  }
}

template <std::size_t... Kind>
InputEvent blank_event(std::uint64_t kind, std::index_sequence<Kind...> /*kinds*/) {
  InputEvent event;
  if (!((kind == Kind && (event.emplace<Kind>(), true)) || ...)) throw Invalid{};
  return event;
}

}  // namespace

void put_fixed(std::string& out, std::uint32_t value, int size) {
  for (int i = 0; i < size; ++i) out += static_cast<char>(value >> (8 * i));
}

void put_number(std::string& out, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) out += static_cast<char>(value | 0x80);
  out += static_cast<char>(value);
}

void put_signed(std::string& out, std::int64_t value) {
  put_number(out, static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63));
}

void put_text(std::string& out, std::string_view text) {
  put_number(out, text.size());
  out += text;
}

void put_event(std::string& out, const InputEvent& event) {
  put_number(out, event.index());
  const auto put = [&](const auto& member) { put_member(out, member); };
  std::visit([&](const auto& value) { members(value, put); }, event);
}

std::uint32_t take_fixed(std::string_view& in, int size) {
  if (in.size() < static_cast<std::size_t>(size)) throw RanOut{};
  std::uint32_t value = 0;
  for (int i = 0; i < size; ++i)
    value |= std::uint32_t{static_cast<std::uint8_t>(in[i])} << (8 * i);
  in.remove_prefix(size);
  return value;
}

std::uint64_t take_number(std::string_view& in) {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = take_fixed(in, 1);
    value |= (byte & 0x7f) << shift;
    if (byte < 0x80) return value;
  }
  throw Invalid{};
}

std::int64_t take_signed(std::string_view& in) {
  const std::uint64_t bits = take_number(in);
  return static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
}

int take_int(std::string_view& in) {
  const std::int64_t value = take_signed(in);
  if (!std::in_range<int>(value)) throw Invalid{};
  return static_cast<int>(value);
}

std::string take_text(std::string_view& in) {
  const std::uint64_t size = take_number(in);
  if (size > in.size()) throw RanOut{};
  std::string text(in.substr(0, static_cast<std::size_t>(size)));
  in.remove_prefix(text.size());
  return text;
}

InputEvent take_event(std::string_view& in) {
  InputEvent event =
      blank_event(take_number(in), std::make_index_sequence<std::variant_size_v<InputEvent>>());
  const auto take = [&](auto& member) { take_member(in, member); };
  std::visit([&](auto& value) { members(value, take); }, event);
  return event;
}

}  // namespace entracte::detail::wire
