#include "ui/theme/control_pictures.hpp"

#include <algorithm>

#include "graphics/preferences.hpp"
#include "graphics/text/inline_pictures.hpp"
#include "ui/context.hpp"
#include "ui/theme/control_art.hpp"

namespace entracte::detail {
namespace {

Image themed_picture(const ui::Pictures& pictures, Binding binding, PadStyle style) {
  constexpr const char* brands[] = {"xbox", "playstation", "nintendo"};
  const std::string name = to_string(binding);
  auto found = pictures.controls.end();
  if (binding.device() == Device::gamepad && style <= PadStyle::nintendo) {
    found = pictures.controls.find(brands[static_cast<int>(style)] + name.substr(name.find('.')));
  }
  if (found == pictures.controls.end()) found = pictures.controls.find(name);
  return found == pictures.controls.end() ? Image() : found->second;
}

}  // namespace

ui::Text name_of(const Actions& actions, Binding binding, int player) {
  const std::string label = actions.label(binding, player);
  const auto button = binding.as<PadButton>();
  const bool is_shape = button && *button <= PadButton::north && label.size() > 1;
  const bool is_printed = binding.device() == Device::gamepad
                              ? !is_shape && label.find(' ') == label.npos
                              : us_symbol(binding.as<Key>().value_or(Key{})) > ' ';
  const bool is_function_key =
      label.starts_with('F') && label.find_first_not_of("0123456789", 1) == label.npos;
  return is_printed || is_function_key ? ui::verbatim(label) : ui::Text(label);
}

std::string ControlPictures::character(Binding binding, int player) {
  std::string name = context_.translator.translate(name_of(context_.actions, binding, player));
  if (!context_.canvas) return name;
  Canvas& canvas = *context_.canvas;
  InlinePictures& all = inline_pictures(canvas);
  if (edition_.empty()) edition_ = std::to_string(all.new_edition());

  const PadStyle style = context_.actions.pad_style(player);
  const std::string key = edition_ + ' ' + to_string(binding) + static_cast<char>(style) + name;
  return all.character(key, [&]() -> InlinePictures::Picture {
    const ui::Theme& theme = context_.theme();
    if (const Image image = themed_picture(theme.pictures, binding, style)) {
      const auto draw = [&canvas, image, smooth = theme.pictures.smooth](Rect box, Color ink) {
        canvas.draw_image(image, box, {.tint = {255, 255, 255, ink.a}, .smooth = smooth});
      };
      return {InlinePictures::height * image.size().x / image.size().y, name, draw};
    }
    const ControlArt art(canvas, theme.font, binding, style, name);
    return {InlinePictures::height * art.aspect(), name, art};
  });
}

}  // namespace entracte::detail
