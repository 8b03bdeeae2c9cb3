#include <entracte/graphics/image.hpp>

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "graphics/image_data.hpp"
#include "os/os.hpp"

namespace entracte {
namespace {

using detail::ImageData;

static_assert(sizeof(Color) == 4, "pixels are handed on as bytes");

constexpr std::size_t max_image_file = std::size_t{256} << 20;

Image failed_image(std::string why) {
  auto data = std::make_shared<ImageData>();
  data->error = std::move(why);
  return ImageData::wrap(std::move(data));
}

std::string size_error(int width, int height) {
  if (width >= 0 && height >= 0 && width <= Image::max_side && height <= Image::max_side) return {};
  return "an image cannot be " + std::to_string(width) + " x " + std::to_string(height) +
         " pixels; a side is at most " + std::to_string(Image::max_side);
}

}  // namespace

Image::Image(int width, int height, Color fill) : data_(std::make_shared<ImageData>()) {
  data_->error = size_error(width, height);
  if (!data_->error.empty() || width == 0 || height == 0) return;
  data_->size = {width, height};
  data_->pixels.assign(static_cast<std::size_t>(width) * height, fill);
}

Image Image::load(std::string_view path) {
  const auto file = os::read_file(os::path_from_utf8(path), max_image_file);
  Image image = file.error ? failed_image(file.error.message()) : decode(file.bytes);
  if (!image)
    image.data_->error = "cannot load the image " + std::string(path) + ": " + image.data_->error;
  return image;
}

Image Image::decode(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8")) {
    return failed_image("it is neither a PNG nor a JPEG file");
  }
  if (bytes.size() > max_image_file) return failed_image("it is larger than 256 MB");

  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(data, size, &width, &height, &channels)) {
    if (auto why = size_error(width, height); !why.empty()) return failed_image(std::move(why));
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
  if (!decoded) {
    const char* reason = stbi_failure_reason();
    return failed_image(std::string("it is damaged or cut short (") + (reason ? reason : "") + ")");
  }
  Image image(width, height);
  if (image) std::memcpy(&image.edit()[0].r, decoded.get(), image.pixels().size_bytes());
  return image;
}

std::string Image::save_png(std::string_view path) const {
  const std::string cannot = "cannot write the image " + std::string(path) + ": ";
  if (pixels().empty()) return cannot + "it has no pixels";

  std::string png;
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  if (!stbi_write_png_to_func(append, &png, width(), height(), 4, pixels().data(), width() * 4)) {
    return cannot + "out of memory";
  }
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
