#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include <entracte/input/binding.hpp>
#include <entracte/ui/theme.hpp>

#include "audio/source.hpp"
#include "os/os.hpp"
#include "storage/toml/toml_values.hpp"
#include "ui/theme/theme_origin.hpp"
#include "ui/toml_report.hpp"

namespace entracte::detail {
namespace {

using ui::Palette;
using ui::Pictures;
using ui::Sounds;

constexpr std::pair<std::string_view, Color Palette::*> color_keys[] = {
    {"background", &Palette::background},
    {"background_end", &Palette::background_end},
    {"surface", &Palette::surface},
    {"control", &Palette::control},
    {"line", &Palette::line},
    {"text", &Palette::text},
    {"muted", &Palette::muted},
    {"accent", &Palette::accent},
    {"on_accent", &Palette::on_accent},
    {"danger", &Palette::danger}};

constexpr std::pair<std::string_view, Sound Sounds::*> sound_keys[] = {
    {"move", &Sounds::move},
    {"adjust", &Sounds::adjust},
    {"confirm", &Sounds::confirm},
    {"back", &Sounds::back},
    {"deny", &Sounds::deny}};

constexpr std::pair<std::string_view, Image Pictures::*> image_keys[] = {
    {"logo", &Pictures::logo},
    {"background", &Pictures::background},
    {"focus_marker", &Pictures::focus_marker},
    {"cursor", &Pictures::cursor}};

constexpr std::pair<std::string_view, ui::NineSlice Pictures::*> slice_keys[] = {
    {"panel", &Pictures::panel},
    {"button", &Pictures::button},
    {"button_focused", &Pictures::button_focused},
    {"button_pressed", &Pictures::button_pressed},
    {"button_disabled", &Pictures::button_disabled}};

/// The key of `Pictures::controls` for a name as it was typed, or an empty string.
std::string control_key(std::string_view typed) {
  const std::string name = fold_case(typed);
  const std::string device = name.substr(0, name.find('.'));
  const bool is_brand = device == "xbox" || device == "playstation" || device == "nintendo";
  const auto binding = parse_binding(is_brand ? "pad" + name.substr(device.size()) : name);
  if (!binding) return {};
  return is_brand ? device + to_string(*binding).substr(3) : to_string(*binding);
}

std::optional<Color> parse_color(std::string_view text) {
  text = trim_blanks(text);
  if (text.starts_with('#')) text.remove_prefix(1);
  std::string digits(text);
  if (text.size() == 3) digits = {text[0], text[0], text[1], text[1], text[2], text[2]};
  if (digits.size() == 6) digits += "ff";
  std::uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, value, 16).ptr != end) {
    return std::nullopt;
  }
  Color color = rgb(value >> 8);
  color.a = static_cast<std::uint8_t>(value);
  return color;
}

class ThemeReader {
 public:
  ThemeReader(ui::Theme& theme, const TomlDocument& document)
      : theme_(theme),
        document_(document),
        root_(document.root),
        folder_(os::path_from_utf8(document.file).parent_path()),
        report_(document) {}

  std::string read() {
    if (!report_.readable()) return report_.text();
    check_keys(root_, {"version", "base", "radius", "colors", "high_contrast", "fonts", "sounds",
                       "centered_title", "pictures", "controls"});
    if (const toml::node* base = find_key(root_, "base")) read_base(*base);
    theme_.radius = number_at(root_, "radius", 0, 16, "4.5").value_or(theme_.radius);
    if (const toml::table* colors = section("colors")) read_colors(*colors, theme_.colors);
    if (const toml::table* colors = section("high_contrast"))
      read_colors(*colors, theme_.high_contrast);
    if (const toml::table* fonts = section("fonts")) read_fonts(*fonts);
    if (const toml::table* sounds = section("sounds")) read_sounds(*sounds);
    read_switch(root_, "centered_title", theme_.centered_title);
    if (const toml::table* pictures = section("pictures")) read_pictures(*pictures);
    if (const toml::table* controls = section("controls")) read_controls(*controls, "");
    return report_.text();
  }

 private:
  const toml::table* section(std::string_view name) {
    const toml::node* node = find_key(root_, name);
    if (node && !node->is_table())
      report_.add(*node, "write [" + std::string(name) + "] as a section");
    return node ? node->as_table() : nullptr;
  }

  void check_keys(const toml::table& table, const std::vector<std::string_view>& known) {
    for (const auto& [key, node] : table) {
      const std::string_view name = key.str();
      if (std::any_of(known.begin(), known.end(),
                      [&](auto one) { return same_folded(one, name); })) {
        continue;
      }
      std::string cause = "unknown key \"" + std::string(name) + "\"; the keys here are ";
      for (const std::string_view one : known) (cause += one) += one == known.back() ? "" : ", ";
      report_.add(node, cause);
    }
  }
  template <class Keys>
  static std::vector<std::string_view> names_of(const Keys& keys) {
    std::vector<std::string_view> names;
    for (const auto& key : keys) names.push_back(key.first);
    return names;
  }

  void read_base(const toml::node& node) {
    const std::string name = fold_case(trim_blanks(node.value_or(std::string_view())));
    if (name == "midnight") {
      theme_ = ui::Theme::midnight();
    } else if (name == "paper") {
      theme_ = ui::Theme::paper();
    } else if (name == "pixel") {
      theme_ = ui::Theme::pixel();
    } else {
      report_.add(node, R"(base must be "midnight", "paper" or "pixel")");
    }
  }

  /// Empty if the key is not there, or is wrong.
  std::optional<float> number_at(const toml::table& table, std::string_view name, int low, int high,
                                 std::string_view example) {
    const toml::node* node = find_key(table, name);
    if (!node) return std::nullopt;
    const double number = read_real(*node).value_or(-1);
    if (number >= low && number <= high) return static_cast<float>(number);
    report_.add(*node, std::string(name) + " must be a number from " + std::to_string(low) +
                           " to " + std::to_string(high) + ", such as " + std::string(example));
    return std::nullopt;
  }

  void read_switch(const toml::table& table, std::string_view name, bool& value) {
    const toml::node* node = find_key(table, name);
    const std::optional<bool> typed = node ? read_bool(document_, *node) : value;
    if (!typed) report_.add(*node, std::string(name) + " must be true or false");
    value = typed.value_or(value);
  }

  void read_colors(const toml::table& table, Palette& palette) {
    check_keys(table, names_of(color_keys));
    for (const auto& [name, field] : color_keys) {
      const toml::node* node = find_key(table, name);
      if (!node) continue;
      const auto color = parse_color(node->is_string() ? node->value_or(std::string_view())
                                                       : document_.bare_text(*node));
      if (!color) {
        report_.add(*node, std::string(name) + " must be a colour in quotes, such as \"#ffc24b\"");
        continue;
      }
      palette.*field = *color;
      // A new background alone is plain, and does not fade into the old one.
      if (field == &Palette::background) palette.background_end = *color;
    }
  }

  /// The file that a key names. Empty if the key is not there, or is "".
  std::optional<std::string> path_at(const toml::table& table, std::string_view name) {
    const toml::node* node = find_key(table, name);
    if (!node) return std::string();
    const std::optional<std::string> typed = read_text(document_, *node);
    if (!typed) {
      report_.add(*node, std::string(name) + " must be a file's name in quotes");
      return std::nullopt;
    }
    std::string path(trim_blanks(*typed));
    std::replace(path.begin(), path.end(), '\\', '/');
    return path.empty() ? path : os::path_to_utf8(folder_ / os::path_from_utf8(path));
  }

  void read_fonts(const toml::table& table) {
    check_keys(table, {"regular", "bold", "heading", "dots_per_em", "heading_dots_per_em"});
    const auto load = [&](std::string_view name, const std::string& bold) -> std::optional<Font> {
      const toml::node* node = find_key(table, name);
      const auto path = path_at(table, name);
      if (!node || !path) return std::nullopt;
      if (path->empty()) return Font();
      // Headings are bold, so their one file is their bold face too.
      Font font = Font::load(*path, name == "heading" ? *path : bold);
      if (font) return font;
      report_.add(*node, std::string(font.error()));
      return std::nullopt;
    };
    const toml::node* bold = find_key(table, "bold");
    if (bold && !find_key(table, "regular")) report_.add(*bold, "bold needs regular beside it");
    if (const auto font = load("regular", path_at(table, "bold").value_or(""))) {
      theme_.font = theme_.heading_font = *font;
    }
    if (const auto dots = number_at(table, "dots_per_em", 1, 64, "8")) {
      theme_.font = theme_.heading_font = theme_.font.pixelated(static_cast<int>(*dots));
    }
    if (const auto font = load("heading", {})) theme_.heading_font = *font;
    if (const auto dots = number_at(table, "heading_dots_per_em", 1, 64, "8")) {
      theme_.heading_font = theme_.heading_font.pixelated(static_cast<int>(*dots));
    }
  }

  void read_sounds(const toml::table& table) {
    check_keys(table, names_of(sound_keys));
    for (const auto& [name, field] : sound_keys) {
      const toml::node* node = find_key(table, name);
      const auto path = path_at(table, name);
      if (!node || !path) continue;
      const Sound sound = path->empty() ? Sound() : Sound::load(*path);
      if (sound.error().empty()) {
        theme_.sounds.*field = sound;
      } else {
        report_.add(*node, std::string(sound.error()));
      }
    }
  }

  void read_image(const toml::table& table, std::string_view name, Image& image) {
    const toml::node* node = find_key(table, name);
    const auto path = path_at(table, name);
    if (!node || !path) return;
    const Image loaded = path->empty() ? Image() : Image::load(*path);
    if (loaded.error().empty()) {
      image = loaded;
    } else {
      report_.add(*node, std::string(loaded.error()));
    }
  }

  // Either a file's name, whose corners are a third of it, or {file = "...", border = 4}.
  void read_slice(const toml::table& table, std::string_view name, ui::NineSlice& slice) {
    const toml::node* node = find_key(table, name);
    if (!node) return;
    const toml::table* parts = node->as_table();
    if (parts) check_keys(*parts, {"file", "border"});
    read_image(parts ? *parts : table, parts ? "file" : name, slice.image);
    const int side = std::min(slice.image.width(), slice.image.height());
    const auto border = parts ? number_at(*parts, "border", 0, side / 2, "1") : std::nullopt;
    slice.border = border ? static_cast<int>(*border) : side / 3;
  }

  void read_pictures(const toml::table& table) {
    std::vector<std::string_view> known = names_of(image_keys);
    for (const auto& key : slice_keys) known.push_back(key.first);
    known.insert(known.end(), {"tile_background", "cursor_x", "cursor_y", "scale", "smooth"});
    check_keys(table, known);

    Pictures& pictures = theme_.pictures;
    for (const auto& [name, field] : image_keys) read_image(table, name, pictures.*field);
    for (const auto& [name, field] : slice_keys) read_slice(table, name, pictures.*field);
    read_switch(table, "tile_background", pictures.tile_background);
    read_switch(table, "smooth", pictures.smooth);
    pictures.scale = number_at(table, "scale", 0, 16, "0.5").value_or(pictures.scale);
    Vec2& spot = pictures.cursor_hotspot;
    spot = {number_at(table, "cursor_x", 0, pictures.cursor.width(), "0").value_or(spot.x),
            number_at(table, "cursor_y", 0, pictures.cursor.height(), "0").value_or(spot.y)};
  }

  // Without quotes, pad.south is a key within a table.
  void read_controls(const toml::table& table, const std::string& prefix) {
    for (const auto& [name, node] : table) {
      const std::string whole = prefix + std::string(name.str());
      if (node.is_table() && prefix.empty()) {
        read_controls(*node.as_table(), whole + '.');
      } else if (const std::string key = control_key(whole); key.empty()) {
        report_.add(node, '"' + whole +
                              "\" is not a key or button; write names such as space, "
                              "pad.south or playstation.south");
      } else {
        read_image(table, name.str(), theme_.pictures.controls[key]);
      }
    }
  }

  ui::Theme& theme_;
  const TomlDocument& document_;
  const toml::table& root_;
  os::Path folder_;
  TomlReport report_;
};

// Carries over to `fresh` whatever `now` has other than `then`.
void keep_changes(const ui::Theme& then, const ui::Theme& now, ui::Theme& fresh) {
  using ui::Theme;
  for (const auto palette : {&Theme::colors, &Theme::high_contrast}) {
    for (const auto& [name, color] : color_keys) {
      if (now.*palette.*color != then.*palette.*color) fresh.*palette.*color = now.*palette.*color;
    }
  }
  for (const auto font : {&Theme::font, &Theme::heading_font}) {
    if (now.*font != then.*font) fresh.*font = now.*font;
  }
  if (now.radius != then.radius) fresh.radius = now.radius;
  if (now.pictures != then.pictures) fresh.pictures = now.pictures;
  if (now.centered_title != then.centered_title) fresh.centered_title = now.centered_title;
  for (const auto& [name, sound] : sound_keys) {
    if (AudioAccess::source(now.sounds.*sound) != AudioAccess::source(then.sounds.*sound)) {
      fresh.sounds.*sound = now.sounds.*sound;
    }
  }
}

}  // namespace

std::vector<std::string> files_of(const ui::Theme& theme) {
  std::vector<std::string> paths;
  for (const ThemeOrigin* at = theme.origin.get(); at; at = at->before.origin.get()) {
    paths.push_back(at->path);
  }
  return paths;
}

std::string load_again(ui::Theme& theme) {
  if (!theme.origin) return {};
  ui::Theme fresh = theme.origin->before;
  const std::string earlier = load_again(fresh);
  const std::string faults = fresh.load(theme.origin->path);
  keep_changes(theme.origin->after, theme, fresh);
  theme = std::move(fresh);
  return earlier + (earlier.empty() || faults.empty() ? "" : "\n") + faults;
}

}  // namespace entracte::detail

namespace entracte::ui {

std::string Theme::load(std::string_view path) {
  detail::ThemeOrigin loaded{std::string(path), *this, {}};
  // A game that switches between files must not make the chain of origins grow.
  if (std::ranges::count(detail::files_of(*this), path) > 0) loaded.before.origin.reset();
  std::string faults = detail::ThemeReader(*this, detail::read_toml(loaded.path)).read();
  origin.reset();
  loaded.after = *this;
  origin = std::make_shared<const detail::ThemeOrigin>(std::move(loaded));
  return faults;
}

std::string Theme::decode(std::string_view toml, std::string_view path) {
  return detail::ThemeReader(*this, detail::parse_toml(toml, std::string(path))).read();
}

}  // namespace entracte::ui
