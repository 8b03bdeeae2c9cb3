#include "storage/toml/toml.hpp"

#include <algorithm>
#include <utility>

namespace entracte::detail {
namespace {

constexpr std::string_view too_large_to_parse = "the file is larger than the limit of 16 MB";

}  // namespace

std::string TomlDocument::where(const toml::node& node) const {
  return file + ":" + std::to_string(node.source().begin.line);
}

const TomlOutline::Value* TomlDocument::span_of(const toml::node& node) const {
  const toml::source_position position = node.source().begin;
  const auto found = std::partition_point(
      outline.values.begin(), outline.values.end(),
      [&](const TomlOutline::Value& value) { return value.position < position; });
  return found != outline.values.end() && found->position == position ? &*found : nullptr;
}

std::string_view TomlDocument::bare_text(const toml::node& node) const {
  const TomlOutline::Value* span = node.is_value() ? span_of(node) : nullptr;
  if (!span || !span->bare) return {};
  return std::string_view(source.text).substr(span->begin, span->end - span->begin);
}

std::string_view TomlDocument::unclear_comment(const toml::node& node) const {
  if (bare_text(node).empty()) return {};
  const std::size_t end = span_of(node)->end;
  if (!has_unclear_comment(source.text, end)) return {};
  return std::string_view(source.text).substr(end, line_end(source.text, end) - end);
}

TomlDocument parse_toml(std::string_view bytes, std::string file) {
  const auto failure_at = [&](const ScannedToml::Fault& fault) -> TomlDocument {
    return {.file = file,
            .error = file + ":" + std::to_string(fault.line) + ": " + fault.cause,
            .error_line = static_cast<int>(fault.line)};
  };

  if (bytes.size() > max_toml_bytes) {
    return {.file = file, .error = file + ": " + std::string(too_large_to_parse)};
  }
  DecodedText source = decode_text(bytes);
  if (source.bad_line > 0) {
    TomlDocument failed =
        failure_at({static_cast<toml::source_index>(source.bad_line), not_utf8_message});
    failed.source = std::move(source);
    return failed;
  }
  ScannedToml scanned = scan_toml(source.text);
  if (scanned.past_limit.line > 0) return failure_at(scanned.past_limit);
  try {
    toml::table root = toml::parse(scanned.strict);
    return {std::move(file), std::move(source), std::move(scanned.outline), std::move(root)};
  } catch (const toml::parse_error& error) {
    const toml::source_index line = error.source().begin.line;
    const ScannedToml::Fault& mistyped = scanned.mistyped;
    if (mistyped.line > 0 && mistyped.line <= line) return failure_at(mistyped);
    return failure_at({line, std::string(error.description())});
  }
}

TomlDocument parse_toml(const os::FileContents& contents, std::string file) {
  if (!contents.error) return parse_toml(contents.bytes, std::move(file));
  const bool large = contents.error == std::errc::file_too_large;
  std::string error =
      file + ": " + (large ? std::string(too_large_to_parse) : contents.error.message());
  return {.file = std::move(file), .error = std::move(error)};
}

TomlDocument with_text(const TomlDocument& old, std::string_view text) {
  TomlDocument document = parse_toml(text, old.file);
  document.source.marked = old.source.marked;
  document.source.crlf = old.source.crlf;
  return document;
}

TomlDocument read_toml(const std::string& path) {
  return parse_toml(os::read_file(os::path_from_utf8(path), max_toml_bytes), path);
}

}  // namespace entracte::detail
