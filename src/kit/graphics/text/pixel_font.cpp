#include "graphics/text/pixel_font.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <vector>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

constexpr int dot_size = 64;  // In the font's units.
constexpr int most_letters = 65'000;

void put16(std::string& bytes, std::initializer_list<int> words) {
  for (const int word : words) bytes += {static_cast<char>(word >> 8), static_cast<char>(word)};
}

void put32(std::string& bytes, std::initializer_list<std::size_t> words) {
  for (const std::size_t word : words) {
    put16(bytes, {static_cast<int>(word >> 16 & 0xFFFF), static_cast<int>(word & 0xFFFF)});
  }
}

/// Some dots side by side. Rows count up from the baseline.
struct InkRun {
  int from;
  int to;
  int row;
};

std::vector<InkRun> runs_in_cell(const Image& picture, const PixelSheet& sheet, int cell) {
  const int across = picture.width() / sheet.cell_width;
  const auto inked = [&](int x, int y) {
    return x < sheet.cell_width && picture.pixel(cell % across * sheet.cell_width + x,
                                                 cell / across * sheet.cell_height + y)
                                           .a >= 128;
  };
  std::vector<InkRun> runs;
  for (int y = 0; y < sheet.cell_height; ++y) {
    for (int x = 0; x < sheet.cell_width; ++x) {
      const int from = x;
      while (inked(x, y)) ++x;
      if (x > from) runs.push_back({from, x, sheet.baseline - 1 - y});
    }
  }
  return runs;
}

class TrueTypeWriter {
 public:
  explicit TrueTypeWriter(const PixelSheet& sheet)
      : sheet_(sheet),
        top_(sheet.baseline * dot_size),
        bottom_((sheet.baseline - sheet.cell_height) * dot_size) {
    add_glyph({});  // For characters that it lacks.
  }

  void add(char32_t character, const std::vector<InkRun>& runs) {
    if (glyphs_.emplace(character, count_).second) add_glyph(runs);
  }

  std::string file() && {
    const int em = dots_in_em(sheet_) * dot_size;
    const int widest = (sheet_.cell_width + 1) * dot_size;
    put32(tables_["loca"], {tables_["glyf"].size()});
    put16(tables_["head"], {1, 0, 1, 0, 0, 0,       0x5F0F, 0x3CF5, 1, em, 0, 0, 0, 0,
                            0, 0, 0, 0, 0, bottom_, widest, top_,   0, 1,  2, 1, 0});
    put16(tables_["hhea"],
          {1, 0, top_, bottom_, 0, widest, 0, 0, widest, 1, 0, 0, 0, 0, 0, 0, 0, count_});
    put16(tables_["maxp"],
          {1, 0, count_, 4 * most_runs_, most_runs_, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0});
    std::string& map = tables_["cmap"];
    put16(map, {0, 1, 3, 10, 0, 12, 12, 0});
    put32(map, {16 + 12 * glyphs_.size(), 0, glyphs_.size()});
    for (const auto& [character, glyph] : glyphs_) {
      put32(map, {character, character, static_cast<std::size_t>(glyph)});
    }

    std::string directory;
    std::string contents;
    put16(directory, {1, 0, static_cast<int>(tables_.size()), 64, 2, 48});
    for (const auto& [tag, table] : tables_) {
      directory += tag;
      put32(directory, {0, 12 + 16 * tables_.size() + contents.size(), table.size()});
      contents.append(table).append((4 - table.size() % 4) % 4, '\0');
    }
    return directory + contents;
  }

 private:
  // Each run is a contour of four points.
  void add_glyph(const std::vector<InkRun>& runs) {
    int left = sheet_.cell_width;
    int right = 0;
    for (const InkRun& run : runs) {
      left = std::min(left, run.from);
      right = std::max(right, run.to);
    }
    const int shift = sheet_.proportional ? left : 0;
    const int advance = !sheet_.proportional ? sheet_.cell_width
                        : runs.empty()       ? (sheet_.cell_width + 1) / 2
                                             : right - left + 1;
    std::string& outlines = tables_["glyf"];
    put32(tables_["loca"], {outlines.size()});
    put16(tables_["hmtx"], {advance * dot_size, runs.empty() ? 0 : (left - shift) * dot_size});
    ++count_;
    if (runs.empty()) return;

    const int contours = static_cast<int>(runs.size());
    most_runs_ = std::max(most_runs_, contours);
    put16(outlines,
          {contours, (left - shift) * dot_size, bottom_, (right - shift) * dot_size, top_});
    for (int i = 0; i < contours; ++i) put16(outlines, {4 * i + 3});
    put16(outlines, {0});
    outlines.append(4 * runs.size(), '\1');
    int x = shift;
    for (const InkRun& run : runs) {
      put16(outlines, {(run.from - x) * dot_size, 0, (run.to - run.from) * dot_size, 0});
      x = run.to;
    }
    int y = 0;
    for (const InkRun& run : runs) {
      put16(outlines, {(run.row - y) * dot_size, dot_size, 0, -dot_size});
      y = run.row;
    }
  }

  const PixelSheet& sheet_;
  int top_;
  int bottom_;
  int count_ = 0;
  int most_runs_ = 0;
  std::map<char32_t, int> glyphs_;
  std::map<std::string, std::string> tables_;
};

}  // namespace

std::string trace_pixel_font(const Image& picture, const PixelSheet& sheet, std::string& error) {
  const auto [shorter, longer] =
      std::minmax({sheet.cell_width, sheet.cell_height, dots_in_em(sheet)});
  if (!picture) {
    error = picture.error().empty() ? "its picture is empty" : picture.error();
  } else if (shorter < 1 || longer > largest_pixel_cell) {
    error = "the em and each side of a cell must be from 1 to " +
            std::to_string(largest_pixel_cell) + " pixels";
  } else if (sheet.baseline < 0 || sheet.baseline > sheet.cell_height) {
    error = "the baseline must lie within a cell";
  }
  if (!error.empty()) return {};

  const int cells = std::min(
      most_letters, (picture.width() / sheet.cell_width) * (picture.height() / sheet.cell_height));
  TrueTypeWriter writer(sheet);
  int cell = 0;
  for (std::size_t at = 0; at < sheet.characters.size(); ++cell) {
    const std::optional<char32_t> character = take_code_point(sheet.characters, at);
    if (!character || cell == cells) {
      error = character ? "it names more characters than its " + std::to_string(cells) + " cells"
                        : "its characters are not UTF-8";
      return {};
    }
    writer.add(*character, runs_in_cell(picture, sheet, cell));
  }
  writer.add(' ', {});
  return std::move(writer).file();
}

}  // namespace entracte::detail
