#include <entracte/graphics/image.hpp>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <new>

#include "graphics/image_data.hpp"
#include "graphics/image_files.hpp"
#include "os/os.hpp"

namespace entracte {
namespace {

using detail::failed_image;
using detail::ImageData;

static_assert(sizeof(Color) == 4, "pixels are handed on as bytes");

constexpr std::size_t max_image_file = std::size_t{256} << 20;
constexpr const char* file_too_large = "it is too large; a file is at most 256 MB";

}  // namespace

Image detail::failed_image(std::string why) {
  auto data = std::make_shared<ImageData>();
  data->error = std::move(why);
  return ImageData::wrap(std::move(data));
}

Image::Image(int width, int height, Color fill) : data_(std::make_shared<ImageData>()) {
  const auto refuse = [&](const std::string& why) {
    data_->error =
        "an image of " + std::to_string(width) + " x " + std::to_string(height) + " pixels " + why;
  };
  if (width < 0 || height < 0) {
    refuse("has a negative side");
  } else if (width > max_side || height > max_side) {
    refuse("is too large; a side is at most " + std::to_string(max_side));
  } else if (width > 0 && height > 0) {
    try {
      data_->pixels.assign(static_cast<std::size_t>(width) * height, fill);
      data_->size = {width, height};
    } catch (const std::bad_alloc&) {
      refuse("is too large for the memory that is free");
    }
  }
}

Image Image::load(std::string_view path) {
  Image image;
  try {
    const auto file = os::read_file(os::path_from_utf8(path), max_image_file);
    const bool large = file.error == std::errc::file_too_large;
    image = !file.error ? decode(file.bytes)
                        : failed_image(large ? file_too_large : file.error.message());
  } catch (const std::bad_alloc&) {
    image = failed_image(detail::image_out_of_memory);
  }
  if (!image)
    image.data_->error = "cannot load the image " + std::string(path) + ": " + image.data_->error;
  return image;
}

Image Image::decode(std::string_view bytes) {
  if (bytes.size() > max_image_file) return failed_image(file_too_large);
  if (bytes.starts_with("\x89PNG")) return detail::decode_png(bytes);
  if (bytes.starts_with("\xff\xd8")) return detail::decode_jpeg(bytes);
  return failed_image("it is neither a PNG nor a JPEG file");
}

std::string Image::to_png() const { return pixels().empty() ? "" : detail::encode_png(*this); }

std::string Image::save_png(std::string_view path) const {
  const std::string cannot = "cannot write the image " + std::string(path) + ": ";
  if (pixels().empty()) return cannot + "it has no pixels";
  const std::string png = detail::encode_png(*this);
  if (png.empty()) return cannot + "out of memory";

  errno = 0;
  std::ofstream file(os::path_from_utf8(path), std::ios::binary);
  file.write(png.data(), static_cast<std::streamsize>(png.size()));
  file.close();
  return file ? "" : cannot + std::generic_category().message(errno ? errno : EIO);
}

std::string_view Image::error() const { return data_ ? data_->error : std::string_view(); }
int Image::width() const { return data_ ? data_->size.w : 0; }
int Image::height() const { return data_ ? data_->size.h : 0; }

std::span<const Color> Image::pixels() const {
  if (!data_) return {};
  return data_->pixels;
}

std::span<Color> Image::edit() {
  if (pixels().empty()) return {};
  if (data_.use_count() > 1) {
    auto own = std::make_shared<ImageData>();
    own->size = data_->size;
    own->pixels = data_->pixels;
    data_ = std::move(own);
  }
  ++data_->version;
  data_->opaque = false;
  return data_->pixels;
}

Color Image::pixel(int x, int y) const {
  if (x < 0 || y < 0 || x >= width() || y >= height() || pixels().empty()) {
    return colors::transparent;
  }
  return data_->pixels[static_cast<std::size_t>(y) * width() + x];
}

bool operator==(const Image& a, const Image& b) {
  const auto first = a.pixels();
  const auto second = b.pixels();
  return a.width() == b.width() && a.height() == b.height() && first.size() == second.size() &&
         (first.empty() || std::memcmp(first.data(), second.data(), first.size_bytes()) == 0);
}

}  // namespace entracte
