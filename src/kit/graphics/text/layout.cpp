#include "graphics/text/layout.hpp"

#include <linebreak.h>
#include <raqm.h>

#include <algorithm>
#include <mutex>
#include <span>

#include "app/characters.hpp"
#include "graphics/text/unicode.hpp"

namespace entracte::detail {
namespace {

/// So that text fits the width that it was measured to have.
constexpr float width_slack = 0.002f;
constexpr char32_t soft_hyphen = 0xAD;
/// In ems; enough in most fonts.
constexpr float hyphen_room = 0.5f;

struct Character {
  char32_t code;
  std::size_t offset;  ///< In the text, in bytes.
  Face* face = nullptr;
  // Set by shaping. Characters that share a glyph count its advance once, for the first.
  float left = 0;
  float advance = 0;
  bool starts_cluster = false;
};

using Characters = std::span<Character>;

class Typesetter {
 public:
  Typesetter(Typefaces& faces, const Font& font, const LayoutOptions& options,
             const std::string& language)
      : faces_(faces),
        primary_(faces.primary(font, options.bold)),
        options_(options),
        language_(language) {
    layout_.middle = primary_.middle();
  }

  TextLayout run(std::string_view text) && {
    const std::size_t limit = (std::min)(text.size(), max_text_bytes);
    std::size_t at = 0;
    for (bool more = true; more && !full();) {
      more = read_paragraph(text, limit, at);
      set_paragraph(at < text.size(), !more && at < text.size());
    }
    return std::move(layout_);
  }

 private:
  bool full() const {
    return options_.max_lines > 0 && static_cast<int>(layout_.lines.size()) >= options_.max_lines;
  }

  /// Reads up to a line break, and tells whether there was one.
  bool read_paragraph(std::string_view text, std::size_t limit, std::size_t& at) {
    paragraph_.clear();
    for (paragraph_end_ = at; at < limit; paragraph_end_ = at) {
      const std::size_t offset = at;
      char32_t c = take_code_point(text, at).value_or(replacement_mark);
      if (c == '\r' && text.substr(at).starts_with('\n')) ++at;
      if (c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) return true;
      if (c == '\t') c = 0x2003;
      if (c >= 0x20 && (c < 0x7F || c > 0x9F)) paragraph_.push_back({c, offset});
    }
    return false;
  }

  void choose_faces() {
    Face* previous = &primary_;
    for (Character& c : paragraph_) {
      const bool follows = c.code == ' ' || extends_previous(c.code);
      if (!is_invisible(c.code) && !(follows && previous->has(c.code))) {
        previous = &faces_.covering(c.code, primary_, options_.bold);
      }
      // With no replacement mark in any font, a question mark still shows that something is amiss.
      if (c.code == replacement_mark && !previous->has(c.code)) c.code = '?';
      c.face = previous;
    }
  }

  void set_paragraph(bool text_follows, bool was_cut) {
    choose_faces();
    right_to_left_ = false;
    for (const Character& c : paragraph_) {
      if (const auto direction = runs_right_to_left(c.code)) {
        right_to_left_ = *direction;
        break;
      }
    }
    const float width = shape(paragraph_);
    const auto on_last_line = [&] {
      return static_cast<int>(layout_.lines.size()) + 1 == options_.max_lines;
    };
    if (fits(width) && !was_cut && !(text_follows && on_last_line())) {
      return add_line(paragraph_, width, paragraph_end_);
    }

    const std::string breaks = find_breaks();
    std::size_t begin = 0;
    do {
      const std::size_t end = fit_line(begin, breaks);
      const Characters rest = Characters(paragraph_).subspan(begin);
      const bool ends = end == paragraph_.size();
      if ((on_last_line() && (!ends || text_follows)) || (ends && was_cut))
        return add_cut_line(rest);
      const Characters line = trimmed(rest.first(end - begin));
      if (!ends) show_soft_hyphen(line);
      add_line(line, shape(line), ends ? paragraph_end_ : paragraph_[end].offset);
      begin = end;
    } while (begin < paragraph_.size());
  }

  bool fits(float width) const {
    return options_.max_width <= 0 || width <= options_.max_width + width_slack;
  }

  /// One that ends a line becomes a hyphen, if there is room.
  void show_soft_hyphen(Characters line) {
    if (line.empty() || line.back().code != soft_hyphen) return;
    const Character hidden = line.back();
    line.back() = {'-', hidden.offset, &faces_.covering('-', primary_, options_.bold)};
    if (!fits(shape(line))) line.back() = hidden;
  }

  static Characters trimmed(Characters line) {
    while (!line.empty() && is_blank(line.back().code)) line = line.first(line.size() - 1);
    return line;
  }

  /// For each character, whether a line may end after it.
  std::string find_breaks() const {
    static std::once_flag started;
    std::call_once(started, init_linebreak);
    std::vector<utf32_t> codes;
    codes.reserve(paragraph_.size());
    for (const Character& c : paragraph_) codes.push_back(c.code);
    std::string breaks(codes.size(), LINEBREAK_NOBREAK);
    if (!codes.empty()) set_linebreaks_utf32(codes.data(), codes.size(), nullptr, breaks.data());
    return breaks;
  }

  /// The longest line that fits. A word too long for any line is cut between characters.
  std::size_t line_end(std::size_t begin, const std::string& breaks) const {
    float width = 0;
    std::size_t after_word = begin;
    std::size_t after_cluster = begin;
    for (std::size_t i = begin; i < paragraph_.size(); ++i) {
      const Character& c = paragraph_[i];
      if (i > begin && c.starts_cluster) {
        after_cluster = i;
        const bool has_room = paragraph_[i - 1].code != soft_hyphen || fits(width + hyphen_room);
        if (breaks[i - 1] <= LINEBREAK_ALLOWBREAK && has_room) after_word = i;
      }
      width += c.advance;
      if (!is_blank(c.code) && !fits(width - options_.spacing) && after_cluster > begin) {
        return after_word > begin ? after_word : after_cluster;
      }
    }
    return paragraph_.size();
  }

  /// Letters that join change their shape at a cut, so a line may be wider than its parts were.
  std::size_t fit_line(std::size_t begin, const std::string& breaks) {
    std::size_t end = line_end(begin, breaks);
    for (;;) {
      const Characters part = trimmed(Characters(paragraph_).subspan(begin, end - begin));
      std::vector<Character> trial(part.begin(), part.end());
      if (fits(shape(trial))) return end;
      std::size_t last = trial.size() - 1;
      while (last > 0 && !trial[last].starts_cluster) --last;
      if (last == 0) return end;
      end = begin + last;
    }
  }

  /// Adds as much of `rest` as fits before an ellipsis.
  void add_cut_line(Characters rest) {
    std::vector<Character> line(1, {0x2026, paragraph_end_});
    line[0].face = &faces_.covering(0x2026, primary_, options_.bold);
    float width = shape(line);
    std::size_t count = 0;
    while (count < rest.size() && fits(width += rest[count].advance)) ++count;
    while (count > 0 && count < rest.size() && !rest[count].starts_cluster) --count;

    const Characters kept = trimmed(rest.first(count));
    line.insert(line.begin(), kept.begin(), kept.end());
    // Letters that join change their shape at the cut, so the line may have grown.
    while (!fits(width = shape(line)) && line.size() > 1) line.erase(line.end() - 2);
    add_line(line, width, paragraph_end_);
  }

  /// Leaves the glyphs in `shaped_`, and returns their width.
  float shape(Characters line) {
    shaped_.clear();
    if (line.empty()) return 0;
    std::vector<std::uint32_t> codes;
    codes.reserve(line.size());
    bool joins = false;
    for (Character& c : line) {
      codes.push_back(c.code);
      c.advance = 0;
      c.starts_cluster = false;
      joins = joins || runs_right_to_left(c.code).value_or(false);
    }
    const float spacing = joins ? 0 : options_.spacing;

    const std::unique_ptr<raqm_t, void (*)(raqm_t*)> raqm(raqm_create(), raqm_destroy);
    raqm_set_text(raqm.get(), codes.data(), codes.size());
    raqm_set_par_direction(raqm.get(), right_to_left_ ? RAQM_DIRECTION_RTL : RAQM_DIRECTION_LTR);
    for (std::size_t i = 0; i < line.size(); ++i) {
      raqm_set_freetype_face_range(raqm.get(), line[i].face->for_shaping(), i, 1);
    }
    raqm_set_freetype_load_flags(raqm.get(), FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    raqm_set_language(raqm.get(), language_.c_str(), 0, line.size());
    std::size_t count = 0;
    const raqm_glyph_t* glyphs =
        raqm_layout(raqm.get()) ? raqm_get_glyphs(raqm.get(), &count) : nullptr;
    if (!glyphs) return 0;

    const auto ems = [](int length) {
      return static_cast<float>(length) / (Face::shaping_size * 64);
    };
    float x = 0;
    for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
      Character& c = line[(std::min<std::size_t>)(glyph.cluster, line.size() - 1)];
      if (!c.starts_cluster) c.left = x;
      c.starts_cluster = true;
      if (!is_blank(c.code) || glyph.x_advance == 0) {
        shaped_.push_back({c.face,
                           static_cast<std::uint16_t>(glyph.index),
                           {x + ems(glyph.x_offset), -ems(glyph.y_offset)}});
      }
      const float extra =
          glyph.x_advance == 0 ? 0 : spacing + (joins ? 0 : c.face->extra_advance());
      c.advance += ems(glyph.x_advance) + extra;
      x += ems(glyph.x_advance) + extra;
    }
    return (std::max)(0.0f, x - spacing);
  }

  void add_line(Characters line, float width, std::size_t end_offset) {
    if (layout_.lines.empty()) add_carets(line, end_offset);
    const std::size_t begin = layout_.glyphs.size();
    layout_.glyphs.insert(layout_.glyphs.end(), shaped_.begin(), shaped_.end());
    layout_.lines.push_back({begin, layout_.glyphs.size(), width, right_to_left_});
    layout_.width = (std::max)(layout_.width, width);
  }

  /// The letters of a ligature share its width equally.
  void add_carets(Characters line, std::size_t end_offset) {
    const auto is_letter = [](const Character& c) { return !extends_previous(c.code); };
    bool backwards = right_to_left_;
    float trailing_edge = 0;
    for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end) {
      for (++end; end < line.size() && !line[end].starts_cluster;) ++end;
      const Character& first = line[begin];
      const bool digit = first.code >= '0' && first.code <= '9';
      backwards = runs_right_to_left(first.code).value_or(backwards);
      const float sweep = backwards && !digit ? -first.advance : first.advance;
      const float leading_edge = sweep < 0 ? first.left + first.advance : first.left;
      const Characters cluster = line.subspan(begin, end - begin);
      const auto letters = static_cast<float>(std::ranges::count_if(cluster, is_letter));
      float done = 0;
      for (const Character& c : cluster) {
        if (is_letter(c))
          layout_.carets.push_back({c.offset, leading_edge + sweep * done++ / letters});
      }
      trailing_edge = leading_edge + sweep;
    }
    layout_.carets.push_back({end_offset, trailing_edge});
  }

  Typefaces& faces_;
  Face& primary_;
  const LayoutOptions& options_;
  const std::string& language_;
  TextLayout layout_;
  std::vector<Character> paragraph_;
  std::size_t paragraph_end_ = 0;
  bool right_to_left_ = false;
  std::vector<PlacedGlyph> shaped_;
};

}  // namespace

TextLayout lay_out(Typefaces& faces, std::string_view text, const Font& font,
                   const LayoutOptions& options, const std::string& language) {
  return Typesetter(faces, font, options, language).run(text);
}

}  // namespace entracte::detail
