#include "graphics/text/layout.hpp"

#include <linebreak.h>

#include <algorithm>
#include <mutex>
#include <span>

#include "app/characters.hpp"
#include "graphics/text/shaper.hpp"

namespace entracte::detail {
namespace {

/// So that text fits the width that it was measured to have.
constexpr float width_slack = 0.002f;
constexpr char32_t soft_hyphen = 0xAD;
/// In ems; enough in most fonts.
constexpr float hyphen_room = 0.5f;

/// Small kana and the mark of a long vowel. libunibreak lets them start a line, unless it is a
/// recent version and is told that the text is Japanese.
bool never_starts_line(char32_t c) {
  constexpr std::u32string_view kana = U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶー";
  return (c >= 0x31F0 && c <= 0x31FF) || (c >= 0xFF67 && c <= 0xFF70) || kana.find(c) != kana.npos;
}

class Typesetter {
 public:
  Typesetter(Typefaces& faces, const InlinePictures& pictures, const Font& font,
             const LayoutOptions& options, const std::string& language)
      : faces_(faces),
        pictures_(pictures),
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
    std::size_t grapheme_end = at;
    for (paragraph_end_ = at; at < limit; paragraph_end_ = at) {
      const std::size_t offset = at;
      const bool starts_grapheme = offset >= grapheme_end;
      if (starts_grapheme) grapheme_end = next_character(text, offset);
      char32_t c = take_code_point(text, at).value_or(replacement_mark);
      if (c == '\r' && text.substr(at).starts_with('\n')) ++at;
      if (c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) return true;
      if (c == '\t') c = 0x2003;
      if (const auto* picture = pictures_.find(c)) {
        paragraph_.push_back(
            {.code = 0xFFFC, .offset = offset, .picture = c, .picture_width = picture->width});
      } else if (c >= 0x20 && (c < 0x7F || c > 0x9F)) {
        paragraph_.push_back({.code = c, .offset = offset, .starts_grapheme = starts_grapheme});
      }
    }
    return false;
  }

  void choose_faces() {
    Face* previous = &primary_;
    for (Character& c : paragraph_) {
      const bool follows = c.code == ' ' || !c.starts_grapheme;
      if (c.picture == 0 && !is_invisible(c.code) && !(follows && previous->has(c.code))) {
        previous = &faces_.covering(c.code, primary_, options_.bold);
      }
      // With no replacement mark in any font, a question mark still shows that something is amiss.
      if (c.code == replacement_mark && !previous->has(c.code)) c.code = '?';
      c.face = previous;
    }
  }

  void set_paragraph(bool text_follows, bool was_cut) {
    choose_faces();
    level_ = find_directions_and_scripts(paragraph_);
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
    line.back().code = '-';
    line.back().face = &faces_.covering('-', primary_, options_.bold);
    if (!fits(shape(line))) line.back() = hidden;
  }

  static Characters trimmed(Characters line) {
    while (!line.empty() && line.back().blank()) line = line.first(line.size() - 1);
    return line;
  }

  /// For each character, whether a line may end after it.
  std::string find_breaks() const {
    static std::once_flag started;
    std::call_once(started, init_linebreak);
    std::vector<utf32_t> codes;
    codes.reserve(paragraph_.size());
    for (const Character& c : paragraph_) {
      codes.push_back(never_starts_line(c.code) ? U'々' : c.code);
    }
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
      if (!c.blank() && !fits(width - options_.spacing) && after_cluster > begin) {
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
      while (last > 0 && trial[last].advance == 0) --last;
      if (last == 0) return end;
      end = begin + last;
    }
  }

  /// Adds as much of `rest` as fits before an ellipsis.
  void add_cut_line(Characters rest) {
    std::vector<Character> line{{.code = 0x2026,
                                 .offset = paragraph_end_,
                                 .face = &faces_.covering(0x2026, primary_, options_.bold),
                                 .level = level_}};
    float width = shape(line);
    std::size_t count = 0;
    while (count < rest.size() && fits(width += rest[count].advance)) ++count;
    while (count > 0 && count < rest.size() && !rest[count].starts_cluster) --count;

    const Characters kept = trimmed(rest.first(count));
    if (!kept.empty()) line[0].script = kept.back().script;
    line.insert(line.begin(), kept.begin(), kept.end());
    // Letters that join change their shape at the cut, so the line may have grown.
    while (!fits(width = shape(line)) && line.size() > 1) {
      auto last = line.end() - 2;
      while (last != line.begin() && last->advance == 0) --last;
      line.erase(last, line.end() - 1);
    }
    add_line(line, width, paragraph_end_);
  }

  /// Leaves the glyphs in `shaped_`, and returns their width.
  float shape(Characters line) { return shape_line(line, options_.spacing, language_, shaped_); }

  void add_line(Characters line, float width, std::size_t end_offset) {
    if (layout_.lines.empty()) add_carets(line, end_offset);
    for (const Character& c : line) {
      if (c.picture != 0) layout_.pictures.push_back({c.picture, layout_.lines.size(), c.left});
    }
    const std::size_t begin = layout_.glyphs.size();
    layout_.glyphs.insert(layout_.glyphs.end(), shaped_.begin(), shaped_.end());
    layout_.lines.push_back({begin, layout_.glyphs.size(), width, level_ % 2 == 1});
    layout_.width = (std::max)(layout_.width, width);
  }

  /// The letters of a ligature share its width equally.
  void add_carets(Characters line, std::size_t end_offset) {
    float trailing_edge = 0;
    for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end) {
      for (++end; end < line.size() && !line[end].starts_cluster;) ++end;
      const Character& first = line[begin];
      const float sweep = first.right_to_left() ? -first.advance : first.advance;
      const float leading_edge = sweep < 0 ? first.left + first.advance : first.left;
      const Characters cluster = line.subspan(begin, end - begin);
      const auto letters =
          static_cast<float>(std::ranges::count_if(cluster, &Character::starts_grapheme));
      float done = 0;
      for (const Character& c : cluster) {
        if (c.starts_grapheme)
          layout_.carets.push_back({c.offset, leading_edge + sweep * done++ / letters});
      }
      trailing_edge = leading_edge + sweep;
    }
    layout_.carets.push_back({end_offset, trailing_edge});
  }

  Typefaces& faces_;
  const InlinePictures& pictures_;
  Face& primary_;
  const LayoutOptions& options_;
  const std::string& language_;
  TextLayout layout_;
  std::vector<Character> paragraph_;
  std::size_t paragraph_end_ = 0;
  std::uint8_t level_ = 0;  ///< Of the paragraph.
  std::vector<PlacedGlyph> shaped_;
};

}  // namespace

TextLayout lay_out(Typefaces& faces, const InlinePictures& pictures, std::string_view text,
                   const Font& font, const LayoutOptions& options, const std::string& language) {
  return Typesetter(faces, pictures, font, options, language).run(text);
}

}  // namespace entracte::detail
