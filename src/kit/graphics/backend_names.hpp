#pragma once

// The renderer's types, by their short names.

#include <entracte/backend/renderer.hpp>

namespace entracte::detail {

using backend::BlendMode;
using backend::Copy;
using backend::Material;
using backend::PixelRect;
using backend::PixelSize;
using backend::Renderer;
using backend::RenderVertex;
using backend::Texture;
using backend::Viewport;

}  // namespace entracte::detail
