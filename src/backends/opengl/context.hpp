#pragma once

#include <string>
#include <vector>

#include "opengl/functions.hpp"

namespace entracte::detail::gl {

struct Version {
  std::string text;  ///< Empty if no context is current.
  int number = 0;    ///< Such as 33 for 3.3.
  bool es = false;
  bool web = false;

  static Version current(const opengl::Loader& loader);
  bool supported() const { return number >= 30; }
};

/// The functions of one context, and what it has beyond the least version.
struct Context : Functions {
  Context(const opengl::Loader& loader, Version found);

  int integer(Enum name) const {
    int value = 0;
    get_integerv(name, &value);
    return value;
  }

  Version version;
  int max_side = 0;
  bool has_clip_origin = false;
  bool has_srgb_switch = false;
  /// It can sample an sRGB texture without converting the colours.
  bool has_srgb_decode = false;
  bool has_indexed_scissor = false;
  /// The switches that change what a clear, or a triangle, leaves. The scissor test is apart.
  std::vector<Enum> clear_switches;
  std::vector<Enum> draw_switches;

  // Null where the context lacks them. The indexed ones change only the first draw buffer or
  // viewport, where the plain ones would overwrite the game's settings for all.
  Call<void, unsigned, Name> bind_sampler{};
  Call<void, unsigned, Enum, Enum> blend_equation_separatei{};
  Call<void, unsigned, Enum, Enum, Enum, Enum> blend_func_separatei{};
  Call<void, unsigned, Flag, Flag, Flag, Flag> color_maski{};
  Call<void, Enum, unsigned> disablei{};
  Call<void, Enum, unsigned> enablei{};
  Call<void, Enum, Enum> polygon_mode{};
  Call<void, unsigned, float, float, float, float> viewport_indexedf{};
};

}  // namespace entracte::detail::gl
