#pragma once

#include <memory>
#include <unordered_map>

#include "graphics/batch.hpp"
#include "graphics/image_data.hpp"

namespace entracte::detail {

/// Keeps a texture for each image that has been drawn, for as long as the image lives.
class Textures {
 public:
  struct Entry {
    std::weak_ptr<ImageData> image;  ///< Also keeps the key's address from being used again.
    std::unique_ptr<Texture> texture;
    PixelSize size;
    std::uint64_t version = 0;
    bool opaque = false;
    bool premultiplied = false;
  };

  Textures(Renderer& renderer, Batch& batch, DrawStats& stats, int max_side)
      : renderer_(renderer), batch_(batch), stats_(stats), max_side_(max_side) {}

  /// The image's texture, brought up to date. Null if there can be none.
  const Entry* find(const Image& image);
  /// The texture to draw into for an image without pixels. Null if there can be none.
  Texture* target(const Image& image);

  /// Frees the textures of images that have gone.
  void sweep();
  void discard();

 private:
  void upload(ImageData& image, Entry& entry);

  Renderer& renderer_;
  Batch& batch_;
  DrawStats& stats_;
  int max_side_;
  std::unordered_map<const ImageData*, Entry> entries_;
};

}  // namespace entracte::detail
