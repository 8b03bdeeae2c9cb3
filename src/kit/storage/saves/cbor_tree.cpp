#include "storage/saves/cbor_tree.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "storage/saves/save_format.hpp"

namespace entracte::detail {

/// Hears the parser's events. The shape has been checked, so each size is known and true.
class CborTree::Builder {
 public:
  explicit Builder(CborTree& tree) : tree_(tree) {}

  bool null() {
    next(Kind::null);
    return true;
  }

  bool boolean(bool value) {
    next(Kind::boolean).natural = value ? 1 : 0;
    return true;
  }

  bool number_unsigned(std::uint64_t value) {
    next(Kind::natural).natural = value;
    return true;
  }

  bool number_integer(std::int64_t value) {
    next(Kind::negative).negative = value;
    return value < 0;  // The parser wraps one that is below the range.
  }

  bool number_float(double value, const std::string& /*text*/) {
    next(Kind::real).real = value;
    return true;
  }

  bool string(const std::string& value) {
    next(Kind::text).contents = keep(value);
    return true;
  }

  bool binary(const std::vector<std::uint8_t>& value) {
    next(Kind::blob).contents = keep({reinterpret_cast<const char*>(value.data()), value.size()});
    return true;
  }

  bool key(const std::string& name) {
    tree_.nodes_[open_.back().next].name = keep(name);
    return true;
  }

  bool start_array(std::size_t size) { return open(Kind::list, size); }
  bool start_object(std::size_t size) { return open(Kind::record, size); }

  bool end_array() {
    open_.pop_back();
    return true;
  }

  bool end_object() {
    const auto fields =
        std::span(tree_.nodes_).subspan(open_.back().first, open_.back().next - open_.back().first);
    const auto name = [this](const Node& field) { return tree_.text(field.name); };
    if (!std::ranges::is_sorted(fields, {}, name)) std::ranges::sort(fields, {}, name);
    return end_array();
  }

  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                          const std::exception& /*error*/) {
    return false;
  }

 private:
  struct Open {
    std::size_t first;
    std::size_t next;
  };

  static Range range(std::size_t first, std::size_t size) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(size)};
  }

  Node& next(Kind kind) {
    Node& node = tree_.nodes_[open_.back().next++];
    node.kind = kind;
    return node;
  }

  Range keep(std::string_view text) {
    tree_.characters_ += text;
    return range(tree_.characters_.size() - text.size(), text.size());
  }

  bool open(Kind kind, std::size_t size) {
    const std::size_t first = tree_.nodes_.size();
    next(kind).contents = range(first, size);
    tree_.nodes_.resize(first + size);
    open_.push_back({first, first});
    return true;
  }

  CborTree& tree_;
  std::vector<Open> open_{{0, 0}};
};

CborTree::CborTree(std::string_view bytes) {
  CborShape shape = check_cbor_shape(bytes);
  error_ = std::move(shape.error);
  if (!error_.empty()) return;
  nodes_.reserve(shape.values);
  characters_.reserve(bytes.size());
  Builder builder(*this);
  if (!nlohmann::json::sax_parse(bytes, &builder, nlohmann::json::input_format_t::cbor)) {
    error_ = malformed_save;
  }
}

const CborTree::Node* CborTree::find(const Node& record, std::string_view name) const {
  const auto fields = items(record);
  const auto found = std::ranges::lower_bound(
      fields, name, {}, [this](const Node& field) { return text(field.name); });
  return found != fields.end() && text(found->name) == name ? &*found : nullptr;
}

}  // namespace entracte::detail
