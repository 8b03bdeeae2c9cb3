#include "storage/saves/cbor_codec.hpp"

#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "app/characters.hpp"
#include "storage/saves/cbor_parse.hpp"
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
      refuse(save_too_deep());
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
    count(size);
    return size;
  }

  bool enter_field(std::string_view name) override {
    if (!count(2)) return false;
    const auto [field, is_new] = here().emplace(std::string(name), nullptr);
    if (!is_new) fail("lists the field \"" + std::string(name) + "\" twice");
    return is_new && enter(*field, name, 0);
  }

  bool enter_item(std::size_t index) override {
    return ok() && enter(here().emplace_back(), {}, index);
  }

  void unit(std::int64_t num, std::int64_t den, bool /*whole*/) override {
    if (count(2)) move_to(here()[unit_name({num, den})]);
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

  bool count(std::size_t values) {
    values_ += values;
    if (values_ > max_save_values) refuse(save_has_too_many_values());
    return ok();
  }

  Json root_;
  std::uint64_t values_ = 1;
};

class CborReader final : public TreeWalk<SaveCodec, const Json> {
 public:
  explicit CborReader(std::string_view body) {
    refuse(parse_cbor(body, root_));
    start_at(root_);
  }

  bool loading() const override { return true; }

  bool record() override { return expect(here().is_object(), "a struct"); }

  std::size_t list(std::size_t size) override {
    if (!expect(here().is_array() || here().is_binary(), "a list")) return size;
    return here().is_array() ? here().size() : here().get_binary().size();
  }

  bool enter_field(std::string_view name) override {
    if (!ok()) return false;
    const auto field = here().find(name);
    return field != here().end() && enter(*field, name, 0);
  }

  bool enter_item(std::size_t index) override {
    if (!ok()) return false;
    if (!here().is_binary()) return enter(here()[index], {}, index);
    made_ = here().get_binary()[index];
    return enter(made_, {}, index);
  }

  // A bare count, as format 1 holds, is taken to be in the field's unit.
  void unit(std::int64_t num, std::int64_t den, bool whole) override {
    const std::optional<DurationUnit> saved = move_to_count();
    if (!saved || !here().is_number()) return;
    made_ = convert_count(here(), *saved, {num, den}, whole);
    if (made_.is_null()) return void(fits(false));
    move_to(made_);
  }

  bool boolean(bool value) override {
    return expect(here().is_boolean(), "true or false") ? here().get<bool>() : value;
  }

  std::int64_t integer(std::int64_t value, std::int64_t low, std::int64_t high) override {
    move_to_count();
    if (here().type() == Json::value_t::number_integer) {  // Only a negative one is.
      const auto saved = here().get<std::int64_t>();
      return ok() && fits(saved >= low) ? saved : value;
    }
    return static_cast<std::int64_t>(
        natural(static_cast<std::uint64_t>(value), static_cast<std::uint64_t>(high)));
  }

  std::uint64_t natural(std::uint64_t value, std::uint64_t high) override {
    move_to_count();
    if (!expect(here().is_number_integer() || here().is_boolean(), "a whole number")) return value;
    if (here().is_boolean()) return here().get<bool>() ? 1 : 0;
    const auto saved = here().get<std::uint64_t>();
    return fits(here().is_number_unsigned() && saved <= high) ? saved : value;
  }

  double real(double value) override {
    move_to_count();
    return expect(here().is_number(), "a number") ? here().get<double>() : value;
  }

  std::string_view text(std::string_view value) override {
    if (!expect(here().is_string() || here().is_binary(), "text")) return value;
    if (here().is_string()) return here().get_ref<const std::string&>();
    return {reinterpret_cast<const char*>(here().get_binary().data()), here().get_binary().size()};
  }

  std::span<const std::byte> blob(std::span<const std::byte> value) override {
    if (here().is_array()) return list_as_blob(value);
    if (!expect(here().is_binary(), "a blob")) return value;
    return std::as_bytes(std::span(here().get_binary()));
  }

 private:
  // If the current value is a duration, gives its unit and has its count stand for it.
  std::optional<DurationUnit> move_to_count() {
    if (!ok() || !here().is_object() || here().size() != 1) return {};
    const auto count = here().begin();
    const std::optional<DurationUnit> saved = unit_named(count.key());
    if (saved) move_to(*count);
    return saved;
  }

  std::span<const std::byte> list_as_blob(std::span<const std::byte> value) {
    made_blob_.clear();
    for (std::size_t i = 0; i < here().size() && enter_item(i); ++i) {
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

  Json root_;
  // The number or the blob in hand, if the tree holds it in another form.
  Json made_;
  std::vector<std::byte> made_blob_;
};

}  // namespace

std::unique_ptr<SaveWriter> make_save_writer() { return std::make_unique<CborWriter>(); }

std::unique_ptr<SaveCodec> make_save_reader(std::string_view body) {
  return std::make_unique<CborReader>(body);
}

}  // namespace entracte::detail
