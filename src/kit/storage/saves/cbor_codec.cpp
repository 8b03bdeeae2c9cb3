#include "storage/saves/cbor_codec.hpp"

#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "app/characters.hpp"
#include "storage/saves/cbor_tree.hpp"
#include "storage/saves/duration_unit.hpp"
#include "storage/saves/save_format.hpp"

namespace entracte::detail {
namespace {

using Json = nlohmann::json;

/// Where a walk over a tree stands, and its first failure.
template <class Interface, class Node>
class TreeWalk : public Interface {
 public:
  const std::string& error() const final { return error_; }

  void refuse(std::string message) final {
    if (ok()) error_ = std::move(message);
  }

  void fail(std::string_view why) final {
    if (!ok()) return;
    std::string path;
    for (const Step& step : steps_) {
      if (step.starts_path) path.clear();
      if (step.name.empty()) {
        if (&step != &steps_.front()) path += "[" + std::to_string(step.index) + "]";
      } else {
        (path += path.empty() ? "" : ".") += step.name;
      }
    }
    error_ = (path.empty() ? "the save" : path) + ": " + std::string(why);
  }

  void call_it(std::string_view name) final {
    steps_.back().name = name;
    steps_.back().starts_path = true;
  }

  void leave() final { steps_.pop_back(); }

 protected:
  bool ok() const { return error_.empty(); }
  void start_at(Node& root) { steps_.push_back({&root}); }
  Node& here() { return *steps_.back().node; }
  /// Has `node` stand for the current value, under the same path.
  void move_to(Node& node) { steps_.back().node = &node; }

  bool enter(Node& node, std::string_view name, std::size_t index) {
    if (steps_.size() >= max_save_depth) {
      refuse("it is nested deeper than the limit of " + std::to_string(max_save_depth));
      return false;
    }
    steps_.push_back({&node, name, index});
    return true;
  }

 private:
  struct Step {
    Node* node;
    std::string_view name{};
    std::size_t index = 0;
    bool starts_path = false;
  };

  std::vector<Step> steps_;
  std::string error_;
};

class CborWriter final : public TreeWalk<SaveWriter, Json> {
 public:
  CborWriter() { start_at(root_); }

  bool loading() const override { return false; }

  std::string bytes() const override {
    std::string out;
    Json::to_cbor(root_, out);
    return out;
  }

  bool record() override {
    here() = Json::object();
    return ok();
  }

  std::size_t list(std::size_t size) override {
    here() = Json::array();
    return size;
  }

  bool enter_field(std::string_view name) override {
    if (!ok()) return false;
    const auto [field, is_new] = here().emplace(std::string(name), nullptr);
    if (!is_new) fail("lists the field \"" + std::string(name) + "\" twice");
    return is_new && enter(*field, name, 0);
  }

  bool enter_item(std::size_t index) override {
    return ok() && enter(here().emplace_back(), {}, index);
  }

  void unit(std::int64_t num, std::int64_t den, bool /*whole*/) override {
    move_to(here()[unit_name({num, den})]);
  }

  bool boolean(bool value) override { return put(value); }
  std::int64_t integer(std::int64_t value, std::int64_t, std::int64_t) override {
    return put(value);
  }
  std::uint64_t natural(std::uint64_t value, std::uint64_t) override { return put(value); }
  double real(double value) override { return put(value); }

  std::string_view text(std::string_view value) override {
    // CBOR's text must be UTF-8, but a std::string may hold any bytes.
    if (valid_utf8_size(value) == value.size()) return put(value);
    blob(std::as_bytes(std::span(value)));
    return value;
  }

  std::span<const std::byte> blob(std::span<const std::byte> value) override {
    const auto* first = reinterpret_cast<const std::uint8_t*>(value.data());
    here() = Json::binary(std::vector<std::uint8_t>(first, first + value.size()));
    return value;
  }

 private:
  template <class T>
  T put(T value) {
    here() = value;
    return value;
  }

  Json root_;
};

class CborReader final : public TreeWalk<SaveCodec, const CborTree::Node> {
 public:
  explicit CborReader(std::string_view body) : tree_(body) {
    start_at(tree_.root());
    refuse(tree_.error());
  }

  bool loading() const override { return true; }

  bool record() override { return expect(is(Kind::record), "a struct"); }

  std::size_t list(std::size_t size) override {
    return expect(is(Kind::list) || is(Kind::blob), "a list") ? here().contents.size : size;
  }

  bool enter_field(std::string_view name) override {
    const CborTree::Node* field = ok() ? tree_.find(here(), name) : nullptr;
    return field && enter(*field, name, 0);
  }

  bool enter_item(std::size_t index) override {
    if (!ok()) return false;
    if (!is(Kind::blob)) return enter(tree_.items(here())[index], {}, index);
    made_.kind = Kind::natural;
    made_.natural = static_cast<unsigned char>(tree_.text(here().contents)[index]);
    return enter(made_, {}, index);
  }

  // A bare count, as format 1 holds, is taken to be in the field's unit.
  void unit(std::int64_t num, std::int64_t den, bool whole) override {
    const std::optional<DurationUnit> saved = move_to_count();
    if (!saved) return;
    const std::optional<CborTree::Node> count = convert_count(here(), *saved, {num, den}, whole);
    if (!count) return void(fits(false));
    made_ = *count;
    move_to(made_);
  }

  bool boolean(bool value) override {
    return expect(is(Kind::boolean), "true or false") ? here().natural != 0 : value;
  }

  std::int64_t integer(std::int64_t value, std::int64_t low, std::int64_t high) override {
    move_to_count();
    if (is(Kind::negative)) return ok() && fits(here().negative >= low) ? here().negative : value;
    return static_cast<std::int64_t>(
        natural(static_cast<std::uint64_t>(value), static_cast<std::uint64_t>(high)));
  }

  std::uint64_t natural(std::uint64_t value, std::uint64_t high) override {
    move_to_count();
    if (!expect(is_natural() || is(Kind::negative), "a whole number")) return value;
    return fits(is_natural() && here().natural <= high) ? here().natural : value;
  }

  double real(double value) override {
    move_to_count();
    if (!expect(is(Kind::real) || is(Kind::natural) || is(Kind::negative), "a number"))
      return value;
    if (is(Kind::natural)) return static_cast<double>(here().natural);
    return is(Kind::negative) ? static_cast<double>(here().negative) : here().real;
  }

  std::string_view text(std::string_view value) override {
    return expect(is(Kind::text) || is(Kind::blob), "text") ? tree_.text(here().contents) : value;
  }

  std::span<const std::byte> blob(std::span<const std::byte> value) override {
    if (is(Kind::list)) return list_as_blob(value);
    if (!expect(is(Kind::blob), "a blob")) return value;
    const std::string_view bytes = tree_.text(here().contents);
    return std::as_bytes(std::span(bytes));
  }

 private:
  using Kind = CborTree::Kind;

  bool is(Kind kind) { return here().kind == kind; }
  bool is_natural() { return is(Kind::natural) || is(Kind::boolean); }

  // If the current value is a duration, gives its unit and has its count stand for it.
  std::optional<DurationUnit> move_to_count() {
    if (!ok() || !is(Kind::record) || here().contents.size != 1) return {};
    const CborTree::Node& count = tree_.items(here()).front();
    const std::optional<DurationUnit> saved = unit_named(tree_.text(count.name));
    if (saved) move_to(count);
    return saved;
  }

  std::span<const std::byte> list_as_blob(std::span<const std::byte> value) {
    made_blob_.clear();
    for (std::size_t i = 0; i < here().contents.size && enter_item(i); ++i) {
      made_blob_.push_back(static_cast<std::byte>(natural(0, 255)));
      leave();
    }
    return ok() ? made_blob_ : value;
  }

  bool expect(bool found, std::string_view what) {
    if (!found) fail("should be " + std::string(what) + ", but the save has another type there");
    return ok();
  }

  bool fits(bool in_range) {
    if (!in_range) fail("the saved number does not fit its type");
    return in_range;
  }

  CborTree tree_;
  // The number or the blob in hand, if the tree holds it in another form.
  CborTree::Node made_;
  std::vector<std::byte> made_blob_;
};

}  // namespace

std::unique_ptr<SaveWriter> make_save_writer() { return std::make_unique<CborWriter>(); }

std::unique_ptr<SaveCodec> make_save_reader(std::string_view body) {
  return std::make_unique<CborReader>(body);
}

}  // namespace entracte::detail
