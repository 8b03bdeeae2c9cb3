#pragma once

#include <chrono>
#include <concepts>
#include <cstring>
#include <entracte/app/random.hpp>
#include <entracte/storage/codec.hpp>
#include <entracte/storage/field_hasher.hpp>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace entracte {

/// Carries a state's fields to a save or back from it, so that they are listed once:
///
///     void fields(Archive& archive) { archive("score", score)("bricks", bricks); }
///
/// A field may be:
/// - a `bool`, a number, an enum, a `std::string`, a `std::chrono` duration or a `Random`;
/// - a standard container, array, pair, tuple, optional, variant or `unique_ptr` of fields, where a
///   vector of `std::byte` or `std::uint8_t` is kept as a blob;
/// - a struct with a member `void fields(Archive&)`, or with a free `void fields(Archive&, T&)` in
///   its namespace;
/// - a struct of only `x, y`, `x, y, z`, `x, y, w, h` or `r, g, b, a`, such as `Vec2`.
class Archive {
 public:
  Archive(detail::Codec& codec, int version) : codec_(&codec), version_(version) {}
  Archive(detail::FieldHasher& hasher, int version) : hasher_(&hasher), version_(version) {}

  /// Saves or loads one field. If a save lacks it, it keeps the value that the constructor gave.
  template <class T>
  Archive& operator()(std::string_view name, T& field);

  /// Unless this is true, `fields` must change nothing: recordings call it too, for checksums.
  bool loading() const { return codec_ && codec_->loading(); }

  /// The state's version: the one in the file when loading, otherwise the present one.
  int version() const { return version_; }

  /// Refuses the whole save, for a value that makes no sense to the game.
  void fail(std::string_view why) {
    if (codec_) codec_->fail(why);
  }

 private:
  // Not inlined, to keep small the hashing of a field, which a recording does on every tick.
  template <class T>
#if defined(__GNUC__)
  [[gnu::noinline]]
#endif
  void transfer(std::string_view name, T& field);

  detail::Codec* codec_ = nullptr;  // One of these two is set.
  detail::FieldHasher* hasher_ = nullptr;
  int version_;
};

}  // namespace entracte

namespace entracte::detail {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_instance<Template<Args...>, Template> = true;

template <class T>
concept HasFields = requires(Archive& archive, T& value) { value.fields(archive); };
template <class T>
concept HasFreeFields = requires(Archive& archive, T& value) { fields(archive, value); };

// The sizes make sure that such a struct has no other member, which would be lost silently.
template <class T>
concept OnlyXY = requires(T& v) { v.y; } && sizeof(T) == 2 * sizeof(T::x);
template <class T>
concept OnlyXYZ = requires(T& v) { v.y, v.z; } && sizeof(T) == 3 * sizeof(T::x);
template <class T>
concept OnlyXYWH = requires(T& v) { v.y, v.w, v.h; } && sizeof(T) == 4 * sizeof(T::x);
template <class T>
concept OnlyRGBA = requires(T& v) { v.g, v.b, v.a; } && sizeof(T) == 4 * sizeof(T::r);

template <class T>
concept Blob =
    std::same_as<T, std::vector<std::byte>> || std::same_as<T, std::vector<std::uint8_t>>;
template <class T>
concept FixedArray = std::is_array_v<T> || requires(T& v) { std::tuple_size<T>::value, v.data(); };
template <class T>
concept Growable = requires(T& v) { v.clear(), v.size(), v.begin(); };

/// Takes each kind of field apart into the few that a `Codec` or the `FieldHasher` knows.
template <class Coder>
class Transfer {
 public:
  Transfer(Archive& archive, Coder& codec) : archive_(archive), codec_(codec) {}

  template <class T>
  void field(std::string_view name, T& v) {
    if (!codec_.enter_field(name)) return;
    value(v);
    codec_.leave();
  }

 private:
  template <class T>
  void value(T& v) {
    static_assert(!std::is_const_v<T>, "A saved field cannot be const: loading assigns to it.");
    if constexpr (HasFields<T>) {
      if (codec_.record()) v.fields(archive_);
    } else if constexpr (HasFreeFields<T>) {
      if (codec_.record()) fields(archive_, v);
    } else if constexpr (std::is_arithmetic_v<T>) {
      number(v);
    } else if constexpr (std::is_enum_v<T>) {
      v = static_cast<T>(through(static_cast<std::underlying_type_t<T>>(v)));
    } else if constexpr (is_instance<T, std::chrono::duration>) {
      if constexpr (std::is_arithmetic_v<typename T::rep>) {
        codec_.unit(T::period::num, T::period::den, std::is_integral_v<typename T::rep>);
      }
      v = T(through(v.count()));
    } else if constexpr (std::same_as<T, Random>) {
      const Random::Snapshot words = through(v.snapshot());
      if (codec_.loading()) v.restore(words);
    } else if constexpr (std::same_as<T, std::string>) {
      const std::string_view text = codec_.text(v);
      if (codec_.loading()) v = std::string(text);
    } else if constexpr (Blob<T>) {
      blob(v);
    } else if constexpr (FixedArray<T>) {
      if (!list_of(std::size(v))) return;
      for (std::size_t i = 0; i < std::size(v); ++i) item(i, v[i]);
    } else if constexpr (is_instance<T, std::pair> || is_instance<T, std::tuple>) {
      std::apply([this](auto&... parts) { this->items(parts...); }, v);
    } else if constexpr (is_instance<T, std::optional> || is_instance<T, std::unique_ptr>) {
      maybe(v);
    } else if constexpr (is_instance<T, std::variant>) {
      alternative(v, std::make_index_sequence<std::variant_size_v<T>>());
    } else if constexpr (std::same_as<T, std::monostate>) {
      items();
    } else if constexpr (Growable<T>) {
      codec_.loading() ? load_all(v) : save_all(v);
    } else if constexpr (OnlyXY<T>) {
      items(v.x, v.y);
    } else if constexpr (OnlyXYZ<T>) {
      items(v.x, v.y, v.z);
    } else if constexpr (OnlyXYWH<T>) {
      items(v.x, v.y, v.w, v.h);
    } else if constexpr (OnlyRGBA<T>) {
      items(v.r, v.g, v.b, v.a);
    } else {
      static_assert(sizeof(T) == 0,
                    "This type cannot be saved. Give it a public `void fields(Archive&)`; in place "
                    "of a pointer, save an index.");
    }
  }

  template <class T>
  T through(T copy) {
    value(copy);
    return copy;
  }

  template <class T>
  void number(T& v) {
    static_assert(sizeof(T) <= 8, "A saved number has 64 bits at most.");
    using Limits = std::numeric_limits<T>;
    if constexpr (std::same_as<T, bool>) {
      v = codec_.boolean(v);
    } else if constexpr (std::same_as<T, char> && std::same_as<Coder, FieldHasher>) {
      through(static_cast<unsigned char>(v));
    } else if constexpr (std::same_as<T, char>) {  // Signed on some systems, but not on all.
      v = static_cast<char>(codec_.integer(v, -128, 255));
    } else if constexpr (std::is_floating_point_v<T>) {
      v = static_cast<T>(codec_.real(static_cast<double>(v)));
    } else if constexpr (std::is_signed_v<T>) {
      v = static_cast<T>(codec_.integer(v, Limits::lowest(), (Limits::max)()));
    } else {
      v = static_cast<T>(codec_.natural(v, (Limits::max)()));
    }
  }

  template <class T>
  void blob(T& v) {
    const auto bytes = codec_.blob(std::as_bytes(std::span(v)));
    if (!codec_.loading() || bytes.data() == static_cast<const void*>(v.data())) return;
    v.resize(bytes.size());
    if (!v.empty()) std::memcpy(v.data(), bytes.data(), bytes.size());
  }

  bool list_of(std::size_t size) {
    const std::size_t found = codec_.list(size);
    if (found == size) return true;
    codec_.fail("has " + std::to_string(found) + " items, not " + std::to_string(size));
    return false;
  }

  // Keys are const in their containers, and only read on the way out.
  template <class T>
  bool item(std::size_t index, const T& v) {
    if (!codec_.enter_item(index)) return false;
    value(const_cast<T&>(v));
    codec_.leave();
    return true;
  }

  template <class... Parts>
  void items(Parts&... parts) {
    [[maybe_unused]] std::size_t index = 0;
    if (list_of(sizeof...(parts))) (item(index++, parts), ...);
  }

  template <class T>
  void maybe(T& v) {
    using Held = std::remove_reference_t<decltype(*v)>;
    const std::size_t size = codec_.list(v ? 1 : 0);
    if (size > 1) return codec_.fail("has several values, not one or none");
    if (codec_.loading() && size == 0) v.reset();
    if constexpr (is_instance<T, std::unique_ptr>) {
      static_assert(!std::is_polymorphic_v<Held> || std::is_final_v<Held>,
                    "A save cannot tell which derived type a pointer holds. Use a std::variant.");
      if (size == 1 && !v) v = std::make_unique<Held>();
    } else {
      if (size == 1 && !v) v = Held();
    }
    if (size == 1) item(0, *v);
  }

  template <class T, std::size_t... Index>
  void alternative(T& v, std::index_sequence<Index...>) {
    std::size_t index = v.index();
    if (!list_of(2) || !item(0, index)) return;
    if (index >= sizeof...(Index)) return codec_.fail("holds an unknown alternative");
    ((index == Index && index != v.index() ? void(v.template emplace<Index>()) : void()), ...);
    std::visit([this](auto& held) { this->item(1, held); }, v);
  }

  template <class T>
  void save_all(T& container) {
    using Element = typename T::value_type;
    codec_.list(container.size());
    if constexpr (std::same_as<Coder, FieldHasher> && requires { typename T::hasher; }) {
      codec_.in_any_order(container, [this](const Element& element) { this->item(0, element); });
    } else {
      std::size_t index = 0;
      for (const auto& element : container) {
        if (!item<Element>(index++, element)) return;
      }
    }
  }

  template <class T>
  void load_all(T& container) {
    const std::size_t size = codec_.list(0);
    container.clear();
    for (std::size_t index = 0; index < size; ++index) {
      auto element = [] {
        if constexpr (requires { typename T::mapped_type; }) {
          return std::pair<typename T::key_type, typename T::mapped_type>();
        } else {
          return typename T::value_type();
        }
      }();
      if (!item(index, element)) return;
      container.insert(container.end(), std::move(element));
    }
  }

  Archive& archive_;
  Coder& codec_;
};

}  // namespace entracte::detail

template <class T>
void entracte::Archive::transfer(std::string_view name, T& field) {
  detail::Transfer(*this, *codec_).field(name, field);
}

template <class T>
inline entracte::Archive& entracte::Archive::operator()(std::string_view name, T& field) {
  if (hasher_) {
    detail::Transfer(*this, *hasher_).field(name, field);
  } else {
    transfer(name, field);
  }
  return *this;
}
