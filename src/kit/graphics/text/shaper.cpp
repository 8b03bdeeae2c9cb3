#include "graphics/text/shaper.hpp"

#include <hb.h>
#include <unicode/ubidi.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <memory>
#include <new>

namespace entracte::detail {
namespace {

/// The stretches of a line that have one face, script and direction, from left to right.
std::vector<Characters> runs_of(Characters line) {
  std::vector<Characters> runs;
  std::vector<UBiDiLevel> levels;
  while (!line.empty()) {
    const auto end = std::ranges::find_if(line, [&first = line[0]](const Character& c) {
      return c.face != first.face || c.script != first.script || c.level != first.level;
    });
    runs.emplace_back(line.begin(), end);
    levels.push_back(line[0].level);
    line = {end, line.end()};
  }
  std::vector<std::int32_t> order(runs.size());
  ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), order.data());
  std::vector<Characters> ordered;
  ordered.reserve(runs.size());
  for (const std::int32_t index : order) ordered.push_back(runs[index]);
  return ordered;
}

float to_ems(hb_position_t length) {
  return static_cast<float>(length) / (Face::shaping_size * 64);
}

}  // namespace

std::uint8_t find_directions_and_scripts(Characters paragraph) {
  // Spaces, digits and marks go with the letters before them, or else with the first ones.
  hb_script_t script = HB_SCRIPT_COMMON;
  std::u16string units;
  for (Character& c : paragraph) {
    const hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), c.code);
    if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED) {
      if (script == HB_SCRIPT_COMMON) {
        for (Character& earlier : Characters(paragraph.data(), &c)) earlier.script = own;
      }
      script = own;
    }
    c.script = script;
    if (U16_LENGTH(c.code) == 2) units += U16_LEAD(c.code);
    units += U16_LENGTH(c.code) == 2 ? U16_TRAIL(c.code) : static_cast<char16_t>(c.code);
  }

  const std::unique_ptr<UBiDi, void (*)(UBiDi*)> bidi(ubidi_open(), ubidi_close);
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara(bidi.get(), units.data(), static_cast<std::int32_t>(units.size()),
                UBIDI_DEFAULT_LTR, nullptr, &status);
  if (U_FAILURE(status)) throw std::bad_alloc();
  std::int32_t unit = 0;
  for (Character& c : paragraph) {
    c.level = ubidi_getLevelAt(bidi.get(), unit);
    unit += U16_LENGTH(c.code);
  }
  return ubidi_getParaLevel(bidi.get());
}

float shape_line(Characters line, float spacing, const std::string& language,
                 std::vector<PlacedGlyph>& glyphs) {
  glyphs.clear();
  std::vector<std::uint32_t> codes;
  codes.reserve(line.size());
  for (Character& c : line) {
    codes.push_back(c.code);
    c.advance = 0;
    c.starts_cluster = false;
  }
  const bool joins = std::ranges::any_of(line, &Character::right_to_left);
  if (joins || line.empty()) spacing = 0;

  const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> owner(hb_buffer_create(),
                                                                   hb_buffer_destroy);
  hb_buffer_t* const buffer = owner.get();
  const hb_language_t tag = hb_language_from_string(language.c_str(), -1);
  float x = 0;
  for (const Characters run : runs_of(line)) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, codes.data(), static_cast<int>(codes.size()),
                        static_cast<unsigned>(run.data() - line.data()),
                        static_cast<int>(run.size()));
    hb_buffer_set_flags(buffer,
                        run.data() == line.data() ? HB_BUFFER_FLAG_BOT : HB_BUFFER_FLAG_DEFAULT);
    hb_buffer_set_direction(buffer, run[0].right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, static_cast<hb_script_t>(run[0].script));
    hb_buffer_set_language(buffer, tag);
    hb_shape(run[0].face->for_shaping(), buffer, nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* const found = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* const places = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; i < count; ++i) {
      const hb_glyph_position_t& place = places[i];
      Character& c = line[found[i].cluster];
      if (!c.starts_cluster) c.left = x;
      c.starts_cluster = true;
      if (c.picture != 0) {
        if (c.advance == 0) x += c.advance = c.picture_width;
        continue;
      }
      if (!c.blank() || place.x_advance == 0) {
        glyphs.push_back({c.face,
                          static_cast<std::uint16_t>(found[i].codepoint),
                          {x + to_ems(place.x_offset), -to_ems(place.y_offset)}});
      }
      const float extra =
          place.x_advance == 0 ? 0 : spacing + (joins ? 0 : c.face->extra_advance());
      c.advance += to_ems(place.x_advance) + extra;
      x += to_ems(place.x_advance) + extra;
    }
  }
  return (std::max)(0.0f, x - spacing);
}

}  // namespace entracte::detail
