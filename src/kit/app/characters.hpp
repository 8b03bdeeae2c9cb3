#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace entracte::detail {

inline constexpr char32_t replacement_mark = 0xFFFD;

/// Decodes the UTF-8 at `at` and moves past it. A byte that is not UTF-8 gives nothing, and so does
/// a sequence that is cut short.
std::optional<char32_t> take_code_point(std::string_view text, std::size_t& at);

/// Where the character that starts at `offset` ends, with its accents, vowel signs and joined
/// emoji.
std::size_t next_character(std::string_view text, std::size_t offset);

/// How many bytes come before the first that is not UTF-8.
std::size_t valid_utf8_size(std::string_view text);

/// `text` with a replacement mark for each byte that is not UTF-8.
std::string mend_utf8(std::string_view text);

/// `text` in Unicode's composed form, in which texts that mean the same have the same bytes.
std::string composed(std::string_view text);

/// The start of `text`: at most `bytes` of it, with no character cut in two.
std::string_view first_bytes(std::string_view text, std::size_t bytes);

/// Whether it steers a terminal, ends a line or reorders the text after it, instead of being shown.
bool is_control(char32_t code);

/// Whether it has no shape of its own, so that no font need have it.
bool is_invisible(char32_t code);

/// Whether it is a letter or a digit, in any script.
bool is_alphanumeric(char32_t code);

/// Whether it leaves no ink: a space of any kind, a control or an invisible character.
bool is_blank(char32_t code);

/// Any bytes as one line of UTF-8 that shows what they are, for a message, a trace or a comment.
/// Control characters and invalid bytes become escapes such as `\n`, `\x1B` and `\u202E`. Of more
/// than 2,000 bytes, the middle is left out.
std::string printable(std::string_view text);

/// Writes "entracte: " and `printable(message)` to stderr, as one line.
void print_message(std::string_view message);

}  // namespace entracte::detail
