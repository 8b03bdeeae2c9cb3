#include "graphics/textures.hpp"

#include <cstdio>

#include "app/characters.hpp"

namespace entracte::detail {
namespace {

bool all_opaque(const std::vector<Color>& pixels) {
  const Color* end = pixels.data() + pixels.size();
  for (const Color* pixel = pixels.data(); pixel != end; ++pixel) {
    if (pixel->a != 255) return false;
  }
  return true;
}

std::vector<Color> thinned(const ImageData& image, PixelSize size) {
  std::vector<Color> pixels;
  pixels.reserve(static_cast<std::size_t>(size.w) * size.h);
  for (int y = 0; y < size.h; ++y) {
    const auto row = static_cast<std::size_t>(y * image.size.h / size.h) * image.size.w;
    for (int x = 0; x < size.w; ++x)
      pixels.push_back(image.pixels[row + x * image.size.w / size.w]);
  }
  return pixels;
}

// Smoothing mixes in the colour of invisible pixels, which is mostly black. This gives those at a
// shape's edge the colour beside them, along the rows and then along the columns.
void bleed_edges(std::vector<Color>& pixels, PixelSize size) {
  std::vector<std::uint8_t> coloured(pixels.size());
  for (std::size_t i = 0; i < pixels.size(); ++i) coloured[i] = pixels[i].a > 0 ? 1 : 0;
  const auto lend = [&](std::size_t a, std::size_t b, std::uint8_t pass) {
    if (!coloured[a]) std::swap(a, b);
    if (!coloured[a] || coloured[a] == pass || coloured[b]) return;
    pixels[b] = {pixels[a].r, pixels[a].g, pixels[a].b, 0};
    coloured[b] = pass;
  };
  const auto width = static_cast<std::size_t>(size.w);
  for (std::size_t row = 0; row < pixels.size(); row += width) {
    for (std::size_t i = row + 1; i < row + width; ++i) lend(i - 1, i, 2);
  }
  for (std::size_t i = width; i < pixels.size(); ++i) lend(i - width, i, 3);
}

}  // namespace

const Textures::Entry* Textures::find(const Image& image) {
  const auto& data = ImageData::of(image);
  if (!image) {
    if (!image.error().empty() && !data->error_printed.exchange(true)) {
      print_message(data->error);
    }
    return nullptr;
  }
  Entry& entry = entries_[data.get()];
  if (entry.version != data->version) {
    entry.image = data;
    entry.version = data->version;
    if (!data->pixels.empty()) upload(*data, entry);
  }
  return entry.texture ? &entry : nullptr;
}

void Textures::upload(ImageData& image, Entry& entry) {
  batch_.flush();  // What waits there may show the pixels as they were.
  const bool opaque = image.opaque || all_opaque(image.pixels);
  entry.size = {(std::min)(image.size.w, max_side_), (std::min)(image.size.h, max_side_)};
  if (!entry.texture || opaque != entry.opaque) {
    entry.texture = renderer_.create_texture(entry.size, {.alpha = !opaque});
    entry.opaque = opaque;
  }
  if (!entry.texture) {
    if (image.error_printed.exchange(true)) return;
    std::fprintf(stderr, "entracte: the renderer has no room for an image of %d x %d pixels\n",
                 image.size.w, image.size.h);
    return;
  }
  const PixelRect all{0, 0, entry.size.w, entry.size.h};
  const bool bleeds = !opaque && !image.captured;
  if (!bleeds && entry.size == image.size) {
    entry.texture->update(all, image.pixels);
  } else {
    std::vector<Color> pixels =
        entry.size == image.size ? image.pixels : thinned(image, entry.size);
    if (bleeds) bleed_edges(pixels, entry.size);
    entry.texture->update(all, pixels);
  }
  ++stats_.images_uploaded;
}

Texture* Textures::target(const Image& image) {
  const auto& data = ImageData::of(image);
  Entry& entry = entries_[data.get()];
  if (!entry.texture) {
    entry = {.image = data,
             .texture = renderer_.create_layer(data->size, {.alpha = !data->opaque}),
             .size = data->size,
             .version = data->version,
             .opaque = data->opaque,
             .premultiplied = !data->opaque};
  }
  return entry.texture.get();
}

void Textures::sweep() {
  if (entries_.empty()) return;
  batch_.flush();
  std::erase_if(entries_, [](const auto& item) { return item.second.image.expired(); });
}

void Textures::discard() {
  batch_.flush();
  entries_.clear();
}

}  // namespace entracte::detail
