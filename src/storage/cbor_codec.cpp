#include "storage/cbor_codec.hpp"

#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "storage/save_format.hpp"
#include "storage/text.hpp"

namespace entracte::detail {
namespace {

using Json = nlohmann::json;

/// Where a walk over a tree stands, and its first failure.
template <class Interface>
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
        if (step.node != &root_) path += "[" + std::to_string(step.index) + "]";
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
  Json& here() { return *steps_.back().node; }

  bool enter(Json& node, std::string_view name, std::size_t index) {
    if (steps_.size() >= max_save_depth) {
      refuse("it is nested deeper than the limit of " + std::to_string(max_save_depth));
      return false;
    }
    steps_.push_back({&node, name, index});
    return true;
  }

  Json root_;

 private:
  struct Step {
    Json* node;
    std::string_view name{};
    std::size_t index = 0;
    bool starts_path = false;
  };

  std::vector<Step> steps_{{&root_}};
  std::string error_;
};

class CborWriter final : public TreeWalk<SaveWriter> {
 public:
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

  std::size_t list(std::size_t size, bool /*ordered*/) override {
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

  bool boolean(bool value) override { return put(value); }
  std::int64_t integer(std::int64_t value, std::int64_t, std::int64_t) override {
    return put(value);
  }
  std::uint64_t natural(std::uint64_t value, std::uint64_t) override { return put(value); }
  double real(double value) override { return put(value); }

  std::string_view text(std::string_view value) override {
    // CBOR's text must be UTF-8, but a std::string may hold any bytes.
    if (mend_utf8(value) == value) return put(value);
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
};

class CborReader final : public TreeWalk<SaveCodec> {
 public:
  explicit CborReader(std::string_view body) {
    refuse(check_cbor_shape(body));
    if (!ok()) return;
    root_ = Json::from_cbor(body, /*strict=*/true, /*allow_exceptions=*/false);
    if (root_.is_discarded()) refuse("it is damaged: its contents are malformed");
  }

  bool loading() const override { return true; }

  bool record() override { return expect(here().is_object(), "a struct"); }

  std::size_t list(std::size_t size, bool /*ordered*/) override {
    return expect(here().is_array(), "a list") ? here().size() : size;
  }

  bool enter_field(std::string_view name) override {
    if (!ok()) return false;
    const auto field = here().find(std::string(name));
    return field != here().end() && enter(*field, name, 0);
  }

  bool enter_item(std::size_t index) override { return ok() && enter(here()[index], {}, index); }

  bool boolean(bool value) override {
    return expect(here().is_boolean(), "true or false") ? here().get<bool>() : value;
  }

  std::int64_t integer(std::int64_t value, std::int64_t low, std::int64_t high) override {
    if (!expect(here().is_number_integer(), "a whole number")) return value;
    const auto found = here().get<std::int64_t>();
    const bool wrapped = here().is_number_unsigned() && found < 0;
    return fits(!wrapped && found >= low && found <= high) ? found : value;
  }

  std::uint64_t natural(std::uint64_t value, std::uint64_t high) override {
    if (!expect(here().is_number_integer(), "a whole number")) return value;
    const auto found = here().get<std::uint64_t>();
    return fits(here().is_number_unsigned() && found <= high) ? found : value;
  }

  double real(double value) override {
    return expect(here().is_number(), "a number") ? here().get<double>() : value;
  }

  std::string_view text(std::string_view value) override {
    if (!expect(here().is_string() || here().is_binary(), "text")) return value;
    if (here().is_string()) return here().get_ref<const std::string&>();
    return {reinterpret_cast<const char*>(here().get_binary().data()), here().get_binary().size()};
  }

  std::span<const std::byte> blob(std::span<const std::byte> value) override {
    if (!expect(here().is_binary(), "a blob")) return value;
    return std::as_bytes(std::span(here().get_binary()));
  }

 private:
  bool expect(bool found, std::string_view what) {
    if (!found) fail("should be " + std::string(what) + ", but the save has another type there");
    return ok();
  }

  bool fits(bool in_range) {
    if (!in_range) fail("the saved number does not fit its type");
    return in_range;
  }
};

}  // namespace

std::unique_ptr<SaveWriter> make_save_writer() { return std::make_unique<CborWriter>(); }

std::unique_ptr<SaveCodec> make_save_reader(std::string_view body) {
  return std::make_unique<CborReader>(body);
}

}  // namespace entracte::detail
