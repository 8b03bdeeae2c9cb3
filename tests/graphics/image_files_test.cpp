// As in a game that has its own copy of stb.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_ONLY_JPEG
#include <stb_image.h>
#include <stb_image_write.h>

#if defined(__linux__)
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <fstream>

#include "graphics/image_files.hpp"
#include "graphics/rig.hpp"

namespace entracte::testing::image_files_test {

using namespace std::string_literals;
using colors::white;
using ::testing::HasSubstr;

/// 32 by 16 pixels: red and green, above blue and white.
std::string jpeg_of_quarters() {
  std::vector<Color> pixels(32 * 16);
  for (int i = 0; i < 32 * 16; ++i) pixels[i] = quarters().pixel(i % 32 / 16, i / 32 / 8);
  std::string file;
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  stbi_write_jpg_to_func(append, &file, 32, 16, 4, pixels.data(), 100);
  return file;
}

std::string with_orientation(std::string jpeg, char value, bool big_endian) {
  const std::string tiff = big_endian ? "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0"s + value
                                      : "II*\0\x08\0\0\0\1\0\x12\x01\3\0\1\0\0\0"s + value + '\0';
  return jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0"s + tiff + std::string(6, '\0'));
}

std::string error_of(const std::string& file) { return std::string(Image::decode(file).error()); }

TEST(ImageFiles, AJpegIsTurnedAsItsOrientationSays) {
  // The top left and top right corners, for the orientations 0 to 9.
  const std::pair<Color, Color> tops[] = {
      {red, green}, {red, green}, {green, red},   {white, blue},  {blue, white},
      {red, blue},  {blue, red},  {white, green}, {green, white}, {red, green}};
  for (int value = 0; value <= 9; ++value) {
    for (const bool big_endian : {false, true}) {
      const Image image =
          Image::decode(with_orientation(jpeg_of_quarters(), static_cast<char>(value), big_endian));
      ASSERT_EQ(image.size(), value >= 5 && value <= 8 ? (Vec2{16, 32}) : (Vec2{32, 16})) << value;
      EXPECT_THAT(image.pixel(1, 1), IsNear(tops[value].first, 8)) << value;
      EXPECT_THAT(image.pixel(image.width() - 2, 1), IsNear(tops[value].second, 8)) << value;
    }
  }
}

TEST(ImageFiles, DamagedExifLeavesAJpegReadable) {
  const std::string whole = with_orientation(jpeg_of_quarters(), 6, true);
  for (std::size_t at = 6; at < 38; ++at) {
    std::string changed = whole;
    changed[at] = '\xFF';
    EXPECT_EQ(error_of(changed), "") << at;
  }
}

TEST(ImageFiles, AGamesOwnStbChangesNothing) {
  const std::string jpeg = jpeg_of_quarters();
  stbi_set_flip_vertically_on_load(1);
  stbi_flip_vertically_on_write(1);
  EXPECT_THAT(Image::decode(jpeg).pixel(1, 1), IsNear(red, 8));
  EXPECT_EQ(Image::decode(detail::encode_png(quarters())), quarters());
  stbi_flip_vertically_on_write(0);
}

TEST(ImageFiles, APngWithAnyByteChangedOrCutOffIsRefused) {
  const std::string whole = detail::encode_png(quarters());
  for (std::size_t at = 0; at < whole.size(); ++at) {
    // The last four bytes are the checksum of an empty chunk.
    EXPECT_NE(error_of(whole.substr(0, std::min(at, whole.size() - 5))), "") << at;
    std::string changed = whole;
    changed[at] ^= 1;
    EXPECT_NE(error_of(changed), "") << at;
  }
}

TEST(ImageFiles, OnePastTheLimitIsTooLargeAndNotDamaged) {
  // A header for 40,000 pixels each way, with its checksum.
  const std::string png =
      "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\x9C\x40\0\0\x9C\x40\x08\x06\0\0\0\x51\x0C\x0E\x05"s;
  EXPECT_THAT(error_of(png + "\0\0\0\0IDAT"s), HasSubstr("40000 x 40000 pixels is too large"));
  std::string jpeg = jpeg_of_quarters();
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x9C\x40\x9C\x40");
  EXPECT_THAT(error_of(jpeg), HasSubstr("40000 x 40000 pixels is too large"));
}

// A sanitizer's allocator ends the program where the usual one fails.
#if defined(__linux__) && !defined(ENTRACTE_TEST_SANITIZED)
TEST(ImageFiles, OneTooLargeForMemoryGivesAnError) {
  const auto error_with_room = [](rlim_t megabytes, const auto& make) {
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    rlimit before{};
    getrlimit(RLIMIT_AS, &before);
    const rlimit tight{pages * getpagesize() + (megabytes << 20), before.rlim_max};
    setrlimit(RLIMIT_AS, &tight);
    const Image image = make();
    setrlimit(RLIMIT_AS, &before);
    return std::string(image.error());
  };
  const auto no_room = HasSubstr("too large for the memory");
  EXPECT_THAT(error_with_room(64, [] { return Image(16'384, 16'384); }), no_room);
  std::string jpeg = jpeg_of_quarters();
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x40\0\x40\0"s);
  EXPECT_THAT(error_with_room(64, [&] { return Image::decode(jpeg); }), no_room);
}
#endif

}  // namespace entracte::testing::image_files_test
