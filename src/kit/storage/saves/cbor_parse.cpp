#include "storage/saves/cbor_parse.hpp"

#include <cstdint>
#include <sstream>

#include "storage/saves/save_format.hpp"

namespace entracte::detail {
namespace {

/// Hears the parser's events, and stops it at a limit before any memory is spent on a tree.
class CborLimits {
 public:
  CborLimits(std::streambuf& input, std::size_t size) : input_(input), size_(size) {}

  /// Saves have no indefinite lengths. In a string, the parser would recurse into them without
  /// telling of it, and without end.
  bool next_has_length() const { return input_.sgetc() % 32 != 31; }

  bool null() const { return next_has_length(); }
  bool boolean(bool /*value*/) const { return next_has_length(); }
  bool number_unsigned(std::uint64_t /*value*/) const { return next_has_length(); }
  /// The parser wraps one that is below the range.
  bool number_integer(std::int64_t value) const { return value < 0 && next_has_length(); }
  bool number_float(double /*value*/, const std::string& /*as*/) const { return next_has_length(); }
  bool string(const std::string& /*value*/) const { return next_has_length(); }
  bool binary(const nlohmann::json::binary_t& /*value*/) const { return next_has_length(); }
  bool key(const std::string& /*name*/) const { return next_has_length(); }
  bool start_array(std::size_t items) { return items <= size_ && open(items); }
  bool start_object(std::size_t fields) { return fields <= size_ && open(2 * fields); }
  bool end_array() { return depth_-- > 0; }
  bool end_object() { return depth_-- > 0; }
  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                          const std::exception& /*error*/) {
    return false;
  }

  /// Why parsing stopped.
  std::string error() const {
    if (depth_ > max_save_depth) return save_too_deep();
    if (values_ > max_save_values) return save_has_too_many_values();
    return "it is damaged: its contents are malformed";
  }

 private:
  bool open(std::size_t values) {
    values_ += values;
    return ++depth_ <= max_save_depth && values_ <= max_save_values && next_has_length();
  }

  std::streambuf& input_;
  std::size_t size_;
  std::size_t depth_ = 0;
  std::size_t values_ = 1;
};

}  // namespace

std::string parse_cbor(std::string_view bytes, nlohmann::json& root) {
  std::istringstream input{std::string(bytes)};
  CborLimits limits(*input.rdbuf(), bytes.size());
  if (!limits.next_has_length() ||
      !nlohmann::json::sax_parse(input, &limits, nlohmann::json::input_format_t::cbor)) {
    return limits.error();
  }
  root = nlohmann::json::from_cbor(bytes);
  return {};
}

}  // namespace entracte::detail
