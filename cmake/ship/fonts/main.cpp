// subset-fonts JOB makes the fonts of a shipped game. Each line of the job is a word and a path:
//
//   text FILE      a file whose characters the game may draw
//   regular FILE   the built-in font
//   bold FILE      its bold weight, which may be an empty file
//   fallback FILE  a font to take the characters from that the built-in one lacks
//   output FOLDER  where to write regular_font, bold_font and fallback_fonts

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <vector>

#include "subset.hpp"
#include "wanted_text.hpp"

namespace {

/// A larger file is not read for its text.
constexpr std::uintmax_t max_text_file = 64 << 20;

/// What the built-in font keeps in any game, for names, the labels of keys and the ready-made
/// screens: the alphabets of Europe and Vietnam, accents, punctuation, currencies and arrows.
constexpr std::pair<char32_t, char32_t> always_kept[] = {
    {0x20, 0x17F},    {0x1A0, 0x1A1},   {0x1AF, 0x1B0},   {0x218, 0x21B},   {0x300, 0x30C},
    {0x384, 0x3CE},   {0x400, 0x45F},   {0x490, 0x491},   {0x1E9E, 0x1EF9}, {0x2002, 0x2027},
    {0x202F, 0x2030}, {0x2039, 0x203A}, {0x2044, 0x2044}, {0x20AC, 0x20AC}, {0x2116, 0x2122},
    {0x2190, 0x2193}, {0x2212, 0x2212}, {0x2713, 0x2713}, {0xFFFD, 0xFFFD}};

using Job = std::map<std::string, std::vector<std::string>>;

std::filesystem::path path_of(const std::string& utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

void write_file(const std::filesystem::path& path, const std::string& bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush()) throw std::runtime_error("cannot write " + path.string());
}

Job read_job(const char* path) {
  Job job;
  std::istringstream lines(read_file(path));
  for (std::string word, file; lines >> word >> std::ws && std::getline(lines, file);) {
    if (file.ends_with('\r')) file.pop_back();
    job[word].push_back(file);
  }
  for (const char* word : {"regular", "bold", "output"}) {
    if (job[word].size() != 1) throw std::runtime_error(std::string("the job needs one ") + word);
  }
  return job;
}

hb_script_t script_of(char32_t character) {
  return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

CharacterSet characters_in(const SourceFont& font, const CharacterSet& wanted) {
  CharacterSet found;
  for (const char32_t character : wanted) {
    if (font.characters().contains(character)) found.insert(character);
  }
  return found;
}

/// Adds the rest of each small script that is in use, so that a player can type a name in it, and
/// so that shaping finds the parts of its letters.
CharacterSet with_whole_scripts(const SourceFont& font, CharacterSet characters) {
  std::set<hb_script_t> scripts;
  for (const char32_t character : characters) scripts.insert(script_of(character));
  for (const hb_script_t large : {HB_SCRIPT_COMMON, HB_SCRIPT_INHERITED, HB_SCRIPT_UNKNOWN,
                                  HB_SCRIPT_LATIN, HB_SCRIPT_HAN, HB_SCRIPT_HANGUL}) {
    scripts.erase(large);
  }
  for (const char32_t character : font.characters()) {
    // From there on are enclosed and presentation forms, which nobody types.
    if (character < 0x3100 && scripts.contains(script_of(character))) characters.insert(character);
  }
  // Spaces, joiners, the dotted circle that carries a lone mark, and Japanese's long vowel.
  characters.insert({0x20, 0x200C, 0x200D, 0x25CC, 0x30FC});
  return characters;
}

/// Takes from `lacking` what the fonts have. Gives their subsets, each after its size in four bytes
/// with the lowest first.
std::string fallback_fonts(const std::vector<SourceFont>& fonts, CharacterSet& lacking,
                           bool other_han_forms) {
  const CharacterSet wanted = lacking;
  const auto use = [&](const SourceFont& font) { return characters_in(font, lacking).size(); };
  std::string all;
  for (auto best = std::ranges::max_element(fonts, {}, use); best != fonts.end() && use(*best) > 0;
       best = std::ranges::max_element(fonts, {}, use)) {
    const CharacterSet found = characters_in(*best, wanted);
    const bool has_han = best->characters().contains(U'\u4E00');
    const std::string bytes =
        best->subset(with_whole_scripts(*best, found),
                     {.hints = false, .local_forms = other_han_forms || !has_han});
    std::printf("Fonts: %zu characters of %s take %zu KB\n", use(*best), best->name().c_str(),
                bytes.size() / 1000);
    for (const int shift : {0, 8, 16, 24}) all += static_cast<char>(bytes.size() >> shift & 0xFF);
    all += bytes;
    for (const char32_t character : found) lacking.erase(character);
  }
  return all;
}

void warn_of(const CharacterSet& lacking, const WantedText& text) {
  std::map<std::string, std::vector<char32_t>> by_file;
  for (const char32_t character : lacking) {
    by_file[text.characters.at(character)].push_back(character);
  }
  for (const auto& [file, characters] : by_file) {
    std::fprintf(stderr,
                 "%s: warning: no font that Entracte ships has %zu of its characters, such as "
                 "U+%04X. To draw them everywhere, load a font of the game's own.\n",
                 file.c_str(), characters.size(), static_cast<unsigned>(characters.front()));
  }
}

SourceFont open_font(const std::string& file) {
  return {read_file(path_of(file)), file.substr(file.rfind('/') + 1)};
}

void run(Job job) {
  WantedText text;
  for (const std::string& file : job["text"]) {
    if (std::filesystem::file_size(path_of(file)) > max_text_file) continue;
    text.add(read_file(path_of(file)), file);
  }

  const SourceFont regular = open_font(job["regular"][0]);
  CharacterSet kept;
  CharacterSet lacking;
  for (const auto& [first, last] : always_kept) {
    for (char32_t character = first; character <= last; ++character) kept.insert(character);
  }
  for (const auto& [character, file] : text.characters) {
    (regular.characters().contains(character) ? kept : lacking).insert(character);
  }

  const std::filesystem::path output = path_of(job["output"][0]);
  std::filesystem::create_directories(output);
  write_file(output / "regular_font", regular.subset(kept, {}));
  const std::string& bold = job["bold"][0];
  const bool has_bold = !std::filesystem::is_empty(path_of(bold));
  write_file(output / "bold_font", has_bold ? open_font(bold).subset(kept, {}) : "");

  std::vector<SourceFont> fonts;
  for (const std::string& file : job["fallback"]) fonts.push_back(open_font(file));
  write_file(output / "fallback_fonts", fallback_fonts(fonts, lacking, text.other_han_forms));
  warn_of(lacking, text);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::runtime_error("name one job file");
    run(read_job(argv[1]));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "subset-fonts: %s\n", error.what());
    return 1;
  }
}
