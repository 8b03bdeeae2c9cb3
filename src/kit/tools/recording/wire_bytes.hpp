#pragma once

// Numbers, strings and events as bytes that mean the same on every machine.

#include <cstdint>
#include <string>
#include <string_view>

#include <entracte/input/deliver.hpp>

namespace entracte::detail::wire {

/// What each `take` throws when the bytes run out. A value that cannot be throws `Invalid`.
struct RanOut {};
struct Invalid {};

void put_fixed(std::string& out, std::uint32_t value, int size);
void put_number(std::string& out, std::uint64_t value);
void put_signed(std::string& out, std::int64_t value);
void put_text(std::string& out, std::string_view text);
void put_event(std::string& out, const InputEvent& event);

std::uint32_t take_fixed(std::string_view& in, int size);
std::uint64_t take_number(std::string_view& in);
std::int64_t take_signed(std::string_view& in);
int take_int(std::string_view& in);
std::string take_text(std::string_view& in);
InputEvent take_event(std::string_view& in);

}  // namespace entracte::detail::wire
