// Effects that bend the pictures.

#include <optional>
#include <vector>

#include "graphics/graphics.hpp"
#include "graphics/transitions/effect.hpp"

namespace entracte {
namespace detail {
namespace {

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<int> indices;

  /// `vertex(uv)` gives each corner. Cells for which `wanted(four corners)` is false are left out.
  template <class MakeVertex, class Wanted>
  static Mesh grid(int columns, int rows, MakeVertex vertex, Wanted wanted) {
    Mesh mesh;
    for (int y = 0; y <= rows; ++y) {
      for (int x = 0; x <= columns; ++x) {
        mesh.vertices.push_back(vertex(Vec2{static_cast<float>(x) / static_cast<float>(columns),
                                            static_cast<float>(y) / static_cast<float>(rows)}));
        if (x == 0 || y == 0) continue;
        const int d = static_cast<int>(mesh.vertices.size()) - 1;
        const int b = d - columns - 1;
        const auto& v = mesh.vertices;
        if (!wanted(std::array{v[b - 1], v[b], v[d], v[d - 1]})) continue;
        mesh.indices.insert(mesh.indices.end(), {b - 1, b, d, b - 1, d, d - 1});
      }
    }
    return mesh;
  }

  /// Makes a convex polygon of the vertices from `first` on.
  void close_polygon(std::size_t first) {
    for (std::size_t i = first + 2; i < vertices.size(); ++i) {
      const int last = static_cast<int>(i);
      indices.insert(indices.end(), {static_cast<int>(first), last - 1, last});
    }
  }

  void draw(const Shot& s, const Image& picture) const {
    s.canvas.draw_mesh(picture, vertices, indices);
  }
};

/// A page that is rolled over a cylinder, which lies across it and travels from corner to corner.
class Curl {
 public:
  Curl(Vec2 size, float t)
      : size_(size),
        across_(unit({1, 0.3f})),
        radius_(size.y * 0.13f),
        fold_(blend(dot(size, across_), -radius_ * 2.2f, t)) {}

  float radius() const { return radius_; }
  /// Where the page begins to rise, at that height.
  float fold_at(float y) const { return (fold_ - y * across_.y) / across_.x; }

  /// Adds the part of the page between two distances from the fold. `look(distance)` gives its
  /// colour; with `rolled` it follows the curl, and otherwise lies flat.
  template <class Look>
  void add(Mesh& mesh, float begin, float end, bool rolled, Look look) const {
    const std::size_t first = mesh.vertices.size();
    const auto add_point = [&](Vec2 p, float d) {
      mesh.vertices.push_back({rolled ? p + across_ * (rolled_distance(d) - d) : p,
                               {p.x / size_.x, p.y / size_.y},
                               look(d)});
    };
    const auto corners = Edges{0, 0, size_.x, size_.y}.corners();
    for (std::size_t i = 0; i < 4; ++i) {
      const Vec2 a = corners[i];
      const Vec2 b = corners[(i + 1) % 4];
      const float da = dot(a, across_) - fold_;
      const float db = dot(b, across_) - fold_;
      if (da >= begin && da <= end) add_point(a, da);
      for (const float d : da < db ? std::array{begin, end} : std::array{end, begin}) {
        if ((da < d) != (db < d)) add_point(a + (b - a) * ((d - da) / (db - da)), d);
      }
    }
    mesh.close_polygon(first);
  }

 private:
  float rolled_distance(float d) const {
    if (d <= 0) return d;
    return d < radius_ * half_turn ? radius_ * std::sin(d / radius_) : radius_ * half_turn - d;
  }

  Vec2 size_;
  Vec2 across_;
  float radius_;
  float fold_;
};

void draw_page_turn(const Shot& s) {
  constexpr int steps = 8;
  const Image& page = s.back ? s.to : s.from;
  const Curl curl(s.size, s.back ? 1 - s.t : s.t);
  const float r = curl.radius();
  const float quarter = r * half_turn / 2;
  const float beyond = 2 * (s.size.x + s.size.y);
  const auto add_quarter = [&](Mesh& mesh, int which, auto look) {
    const auto edge = [&](int i) { return quarter * static_cast<float>(i) / steps; };
    for (int i = which * steps; i < (which + 1) * steps; ++i) {
      curl.add(mesh, edge(i), edge(i + 1), true, look);
    }
  };
  const auto facing = [&](float d) {
    return std::abs(std::cos(std::clamp(d, 0.0f, 2 * quarter) / r));
  };

  s.draw(s.back ? s.from : s.to);
  Mesh shadow;
  curl.add(shadow, 0, 2.2f * r, false,
           [&](float d) { return colors::black.faded(0.9f * (1 - d / (2.2f * r))); });
  shadow.draw(s, {});

  // In software, copies are many times quicker than triangles. The curl hides their ragged ends.
  const float band = std::ceil(r / 16);
  for (int i = 0; static_cast<float>(i) * band < s.size.y; ++i) {
    const float top = static_cast<float>(i) * band;
    const Edges flat = Edges{0, top, curl.fold_at(top) + 1, top + band}.within(s.all());
    s.draw_part(page, flat, flat);
  }
  Mesh front;
  const auto lit = [&](float d) { return gray(0.45f + 0.55f * facing(d)); };
  add_quarter(front, 0, lit);
  front.draw(s, page);

  // The back is paper, with the print showing faintly through.
  Mesh rear;
  const auto paper = [&](float d) {
    return mix(rgb(0x7d786e), rgb(0xf6f2e8), std::sqrt(facing(d)));
  };
  add_quarter(rear, 1, paper);
  curl.add(rear, 2 * quarter, beyond, true, paper);
  Mesh cast = rear;
  for (Vertex& v : cast.vertices) v = {v.position + Vec2{-0.16f, 0.04f} * r, {}, {0, 0, 0, 45}};
  cast.draw(s, {});
  rear.draw(s, {});
  for (Vertex& v : rear.vertices) v.color.a = 36;
  rear.draw(s, page);
}

/// Draws a side of the cube as narrow upright copies, which suit a software renderer. `corner(uv)`
/// says where a point of the picture is seen.
template <class Corner>
void draw_in_strips(const Shot& s, const Image& picture, bool columns, Corner corner) {
  const int texels = columns ? picture.width() : picture.height();
  const int step = (std::max)(1, texels / 256);
  const Affine to_texels{{picture.size().x, 0}, {0, picture.size().y}, {}};
  for (int at = 0; at < texels; at += step) {
    const float begin = static_cast<float>(at) / static_cast<float>(texels);
    const float end = saturate(static_cast<float>(at + step) / static_cast<float>(texels));
    const Edges uv = columns ? Edges{begin, 0, end, 1} : Edges{0, begin, 1, end};
    const Vertex first = corner({uv.left, uv.top});
    const Vec2 last = corner({uv.right, uv.bottom}).position;
    s.canvas.draw_image(
        picture, Edges{first.position.x, first.position.y, last.x, last.y}.rect(),
        {.source = to_texels.bounds(uv).rect(), .tint = first.color, .smooth = false});
  }
}

void draw_cube(const Shot& s, Direction direction) {
  const Vec2 heading = s.heading(direction);
  const bool sideways = heading.x != 0;
  const float half = (sideways ? s.size.x : s.size.y) / 2;
  const float eye = half * 3.2f;
  const float retreat = half * 0.85f * std::sin(s.t * half_turn);

  const auto draw_side = [&](const Image& picture, float quarter_turns) {
    const float angle = quarter_turns * (heading.x + heading.y) * half_turn / 2;
    const float c = std::cos(angle);
    const float n = std::sin(angle);
    if (c * (eye + half + retreat) <= half) return;  // It faces away.
    const auto vertex = [&](Vec2 uv) {
      const Vec2 flat{(uv.x - 0.5f) * s.size.x, (uv.y - 0.5f) * s.size.y};
      const float along = sideways ? flat.x : flat.y;
      const float turned = along * c + half * n;
      const float depth = half + retreat - (half * c - along * n);
      const Vec2 seen = sideways ? Vec2{turned, flat.y} : Vec2{flat.x, turned};
      return Vertex{s.size / 2 + seen * (eye / (eye + depth)), uv, gray(0.3f + 0.7f * c)};
    };
    if (Graphics::of(s.canvas).blitter()) return draw_in_strips(s, picture, sideways, vertex);
    Mesh::grid(16, 12, vertex, [](const auto&) { return true; }).draw(s, picture);
  };
  s.canvas.clear(vertical_gradient(colors::black, rgb(0x1a1c26)));
  draw_side(s.from, s.t);
  draw_side(s.to, s.t - 1);
}

void draw_ripple(const Shot& s, std::optional<Vec2> point) {
  const Vec2 center = s.place_of(point);
  const float farthest = s.reach_from(center);
  const float train = s.size.y * 0.62f;
  const float front = s.t * (farthest + train);
  const float calming = smooth_step(s.t * 6) * smooth_step((1 - s.t) * 4);

  // Alpha says how much of the new picture shows.
  const auto vertex = [&](Vec2 uv) {
    const Vec2 p{uv.x * s.size.x, uv.y * s.size.y};
    const float passed = saturate((front - length(p - center)) / train);
    const float swell = std::sin(passed * half_turn) * calming;
    const float phase = passed * 7 * half_turn;
    const Vec2 seen = p + unit(p - center) * (std::sin(phase) * swell * s.size.y * 0.022f);
    Color light = gray(1 - 0.22f * swell * (1 + std::cos(phase)));
    light.a = colors::white.faded(smooth_step(passed * 1.5f - 0.35f)).a;
    return Vertex{p, {seen.x / s.size.x, seen.y / s.size.y}, light};
  };
  // A plain copy serves for the still water, ahead of the waves at first and later behind them.
  const bool early = s.t < 0.5f;
  const auto stirred = [&](const std::array<Vertex, 4>& cell) {
    return std::ranges::any_of(cell, [&](const Vertex& v) {
      const float distance = length(v.position - center);
      return early ? distance < front : distance > front - train;
    });
  };
  Mesh mesh = Mesh::grid(80, 45, vertex, stirred);
  Mesh old{mesh.vertices, {}};
  for (Vertex& v : old.vertices) v.color.a = 255;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corners = std::span(mesh.indices).subspan(i, 3);
    if (std::ranges::any_of(corners, [&](int at) { return mesh.vertices[at].color.a < 255; })) {
      old.indices.insert(old.indices.end(), corners.begin(), corners.end());
    }
  }
  s.draw(early ? s.from : s.to);
  old.draw(s, s.from);
  mesh.draw(s, s.to);
}

}  // namespace
}  // namespace detail

Transition page_turn(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing, {detail::draw_page_turn});
}

Transition cube(AnyDuration duration, Easing easing) {
  return cube(duration, Direction::automatic, easing);
}

Transition cube(AnyDuration duration, Direction direction, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_cube(s, direction); }});
}

Transition ripple(AnyDuration duration, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[](const detail::Shot& s) { detail::draw_ripple(s, {}); }});
}

Transition ripple(AnyDuration duration, Vec2 center, Easing easing) {
  return detail::make_transition(duration, easing,
                                 {[=](const detail::Shot& s) { detail::draw_ripple(s, center); }});
}

}  // namespace entracte
