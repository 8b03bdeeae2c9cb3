#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace entracte::detail {

/// A CBOR value for reading. All its nodes lie in one block, so that a large save costs no more for
/// each of its values than a small one.
class CborTree {
 public:
  enum class Kind : std::uint8_t {
    null,
    boolean,
    natural,
    negative,
    real,
    text,
    blob,
    list,
    record
  };

  /// A stretch of the tree's nodes, or of its characters.
  struct Range {
    std::uint32_t first;
    std::uint32_t size;
  };

  struct Node {
    Kind kind = Kind::null;
    Range name{};  ///< Within a record.
    union {
      std::uint64_t natural = 0;  ///< Also for `boolean`.
      std::int64_t negative;
      double real;
      Range contents;  ///< For `text`, `blob`, `list` and `record`.
    };
  };

  /// `bytes` may be any bytes.
  explicit CborTree(std::string_view bytes);

  /// What is wrong with the bytes, if anything. Then only the root may be looked at.
  const std::string& error() const { return error_; }

  const Node& root() const { return nodes_.front(); }
  std::span<const Node> items(const Node& list) const {
    return std::span(nodes_).subspan(list.contents.first, list.contents.size);
  }
  /// Null if the record has no such field.
  const Node* find(const Node& record, std::string_view name) const;
  std::string_view text(Range range) const {
    return {characters_.data() + range.first, range.size};
  }

 private:
  class Builder;

  std::vector<Node> nodes_{1};
  std::string characters_;
  std::string error_;
};

}  // namespace entracte::detail
