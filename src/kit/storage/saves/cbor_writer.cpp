// Writes CBOR as the fields come. A tree would cost several allocations for each, and a game may
// take a snapshot in every tick.

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "app/characters.hpp"
#include "storage/saves/cbor_codec.hpp"
#include "storage/saves/duration_unit.hpp"
#include "storage/saves/tree_walk.hpp"

namespace entracte::detail {
namespace {

/// The major types of RFC 8949.
enum class CborType : std::uint8_t { natural, negative, bytes, text, array, map };

void append_cbor(std::string& out, int first_byte, std::uint64_t value = 0, int size = 0) {
  out += static_cast<char>(first_byte);
  while (size-- > 0) out += static_cast<char>(value >> (8 * size));
}

/// A number, or the length of what follows.
void append_cbor_head(std::string& out, CborType type, std::uint64_t value) {
  const int major = static_cast<int>(type) << 5;
  if (value < 24) return append_cbor(out, major + static_cast<int>(value));
  const int width = value <= 0xff ? 0 : value <= 0xffff ? 1 : value <= 0xffffffff ? 2 : 3;
  append_cbor(out, major + 24 + width, value, 1 << width);
}

/// A record whose number of fields is yet to be written.
struct OpenRecord {
  std::size_t start;
  std::size_t first_name;
};

class CborWriter final : public TreeWalk<SaveWriter, std::optional<OpenRecord>> {
 public:
  CborWriter() { start_at({}); }

  bool loading() const override { return false; }

  std::string finish() override {
    close_record();
    return std::move(out_);
  }

  bool record() override {
    place() = OpenRecord{out_.size(), names_.size()};
    append_cbor_head(out_, CborType::map, 0);
    return ok();
  }

  std::size_t list(std::size_t size) override {
    append_cbor_head(out_, CborType::array, size);
    count(size);
    return size;
  }

  bool enter_field(std::string_view name) override {
    if (!count(2)) return false;
    append_string(CborType::text, name);
    names_.push_back({out_.size() - name.size(), name.size()});
    return enter({}, name, 0);
  }

  bool enter_item(std::size_t index) override { return ok() && enter({}, {}, index); }

  void leave() override {
    close_record();
    TreeWalk::leave();
  }

  void unit(std::int64_t num, std::int64_t den, bool /*whole*/) override {
    count(2);
    append_cbor_head(out_, CborType::map, 1);
    append_string(CborType::text, unit_name({num, den}));
  }

  bool boolean(bool value) override {
    append_cbor(out_, value ? 0xf5 : 0xf4);
    return value;
  }

  std::int64_t integer(std::int64_t value, std::int64_t /*low*/, std::int64_t /*high*/) override {
    const auto bits = static_cast<std::uint64_t>(value);
    value < 0 ? append_cbor_head(out_, CborType::negative, ~bits)
              : append_cbor_head(out_, CborType::natural, bits);
    return value;
  }

  std::uint64_t natural(std::uint64_t value, std::uint64_t /*high*/) override {
    append_cbor_head(out_, CborType::natural, value);
    return value;
  }

  double real(double value) override {
    const bool in_range = std::abs(value) <= std::numeric_limits<float>::max();
    if (in_range && static_cast<float>(value) == value) {
      append_cbor(out_, 0xfa, std::bit_cast<std::uint32_t>(static_cast<float>(value)), 4);
    } else {
      append_cbor(out_, 0xfb, std::bit_cast<std::uint64_t>(value), 8);
    }
    return value;
  }

  // CBOR's text must be UTF-8, but a std::string may hold any bytes.
  std::string_view text(std::string_view value) override {
    append_string(valid_utf8_size(value) == value.size() ? CborType::text : CborType::bytes, value);
    return value;
  }

  std::span<const std::byte> blob(std::span<const std::byte> value) override {
    append_string(CborType::bytes, {reinterpret_cast<const char*>(value.data()), value.size()});
    return value;
  }

 private:
  /// Where a field's name is in `out_`.
  struct Name {
    std::size_t start;
    std::size_t size;
  };

  void append_string(CborType type, std::string_view bytes) {
    append_cbor_head(out_, type, bytes.size());
    out_ += bytes;
  }

  void close_record() {
    if (!place()) return;
    const auto [start, first_name] = *place();
    const std::span<Name> names = std::span(names_).subspan(first_name);
    const auto spelling = [this](Name name) {
      return std::string_view(out_.data() + name.start, name.size);
    };
    std::ranges::sort(names, {}, spelling);
    if (const auto twice = std::ranges::adjacent_find(names, {}, spelling); twice != names.end()) {
      fail("lists the field \"" + std::string(spelling(*twice)) + "\" twice");
    }
    std::string head;
    append_cbor_head(head, CborType::map, names.size());
    out_.replace(start, 1, head);
    names_.resize(first_name);
  }

  bool count(std::size_t values) {
    values_ += values;
    if (values_ > max_save_values) refuse(save_has_too_many_values());
    return ok();
  }

  std::string out_;
  std::vector<Name> names_;  ///< Of the open records, from the outermost.
  std::uint64_t values_ = 1;
};

}  // namespace

std::unique_ptr<SaveWriter> make_save_writer() { return std::make_unique<CborWriter>(); }

}  // namespace entracte::detail
