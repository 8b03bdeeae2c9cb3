// The drawing tests' screen: an sf::RenderWindow.

#include <memory>
#include <optional>

#include <SFML/Graphics.hpp>

#include "graphics/rig.hpp"
#include "sfml/compat.hpp"
#include "sfml/renderer.hpp"

namespace entracte::testing {
namespace {

class SfmlScreen final : public Screen {
 public:
  explicit SfmlScreen(backend::PixelSize size) {
    resize(size);
    renderer_ = detail::make_sfml_renderer(window_);
  }

  backend::Renderer& renderer() override { return *renderer_; }

  backend::PixelSize size() const override {
    const sf::Vector2i size(window_.getSize());
    return {size.x, size.y};
  }

  // A new window has its size at once, and is what a change of mode makes.
  void resize(backend::PixelSize size) override {
    detail::sfml_compat::reopen(window_, {size.w, size.h}, "", sf::Style::None, false);
  }

 private:
  sf::RenderWindow window_;
  std::unique_ptr<backend::Renderer> renderer_;
};

// While one of its resources lives, SFML keeps its shared context, which is slow to make.
class KeepContext final : public ::testing::Environment {
  void SetUp() override { resource_.emplace(); }
  void TearDown() override { resource_.reset(); }
  std::optional<sf::Texture> resource_;
};

[[maybe_unused]] const auto* const keep = ::testing::AddGlobalTestEnvironment(new KeepContext);

}  // namespace

std::unique_ptr<Screen> open_screen(backend::PixelSize size) {
  return std::make_unique<SfmlScreen>(size);
}

}  // namespace entracte::testing
